import { BASE_STYLE, ITEMS_STYLE, REPORT_STYLE } from '../../output/report/style.js';
import { BATCHES_STYLE } from './screens/batches-style.js';
import { EDITOR_STYLE } from './screens/items-browser.js';

export const STYLE = `${BASE_STYLE}${REPORT_STYLE}${ITEMS_STYLE}${EDITOR_STYLE}${BATCHES_STYLE}
body { padding-top: 0; }
header { gap: 0 2rem; align-items: center; margin-bottom: 1.25rem; border-bottom: 1px solid var(--line); }
header .brand { padding: .9rem 0 .6rem; }
header .brand span { color: var(--quiet); font-weight: 500; letter-spacing: 0; text-transform: none; margin-left: .4rem; }
nav a { padding: .85rem 0 .7rem; margin-bottom: -1px; border-bottom: 2px solid transparent; white-space: nowrap; }
nav a[aria-current] { color: var(--ink); border-color: var(--accent); }
nav a:hover { text-decoration: none; border-color: var(--edge); }
.skip:not(:focus) { position: absolute; top: -5rem; }
main[aria-busy] { cursor: progress; opacity: .7; transition: opacity .2s .2s; }
.title, .row { display: flex; flex-wrap: wrap; gap: .6rem .75rem; align-items: end; }
.title { justify-content: space-between; margin-bottom: .25rem; }
.stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: .9rem; align-content: start; }
.split { display: grid; grid-template-columns: minmax(0, 2.2fr) minmax(0, 1fr); gap: 1rem; align-items: start; }
.row > label, .row > div { flex: 1 1 11rem; min-width: 0; }
label input:not([type=checkbox]), select, textarea { width: 100%; }
textarea { display: block; padding: .5rem .75rem; font: inherit; color: inherit; background: var(--card); border: 1px solid var(--edge); border-radius: .5rem; resize: vertical; }
.check { display: flex; gap: .5rem; align-items: center; }
.check input { flex: none; width: 1.1rem; min-height: 1.5rem; margin: 0; accent-color: var(--accent); }
.button, .pair .button { display: inline-flex; gap: .5rem; align-items: center; justify-content: center; color: inherit; font-weight: 500; text-decoration: none; }
.pair a.button { min-height: 2.5rem; }
.button:hover { border-color: var(--accent); }
.button.primary { color: var(--card); background: var(--accent); border-color: var(--accent); }
.button.danger { color: var(--failed); border-color: var(--failed); }
.slim { min-height: 1.9rem; padding: 0 .6rem; font-size: .8125rem; }
kbd { padding: 0 .35rem; font: 600 .75rem/1.5 ui-monospace, Menlo, Consolas, monospace; border: 1px solid; border-radius: .25rem; }
summary { padding: .2rem 0; color: var(--accent); font-weight: 500; cursor: pointer; }
details[open] > summary { margin-bottom: .6rem; }
pre, .panel { margin: 0; padding: .8rem 1rem; background: var(--sunk); border: 1px solid var(--line); border-radius: .5rem; font: inherit; white-space: pre-wrap; }
.panel { white-space: normal; }
mark { color: inherit; background: color-mix(in srgb, var(--held) 22%, var(--card)); font-weight: 600; }
.error { flex-basis: 100%; color: var(--failed); font-weight: 500; white-space: pre-line; }
#notice { position: fixed; z-index: 1; inset: auto 1rem 1rem; display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: center; width: fit-content; max-width: calc(100% - 1rem); margin: auto; padding: .6rem 2.75rem .6rem 1rem; background: var(--card); border: 1px solid var(--accent); border-radius: .75rem; box-shadow: 0 .25rem 1.5rem #0003; }
main:has(> #notice:not([hidden])) { padding-bottom: 6rem; }
form:has([value=name]:checked) .blank, #notice-text:empty { display: none; }
#close { position: absolute; top: .5rem; right: .4rem; border: 0; font-size: 1.1rem; }
#undo { min-width: 0; max-width: min(100%, 26rem); }
#undo-text { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.tabs { gap: .4rem; }
.tabs a { margin: 0; padding: .3rem .8rem; background: var(--card); border: 1px solid var(--line); border-radius: 2rem; }
.tabs a[aria-current] { border-color: var(--accent); font-weight: 600; }
.lines > li { display: flex; gap: .25rem 1rem; align-items: baseline; justify-content: space-between; padding: .5rem 0; border-top: 1px solid var(--line); }
.lines > li > :last-child:not(:first-child) { flex: none; max-width: 60%; text-align: right; }
.lines [aria-current] { color: inherit; font-weight: 600; text-decoration: none; }
.compare { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr)); gap: .75rem; }
.typed { margin-top: .9rem; padding-top: .9rem; border-top: 1px solid var(--line); }
.beside { align-self: center; }
.clause { font-size: 1.05rem; border-color: var(--held); }
.drop { position: relative; display: block; padding: 2.25rem 1rem; text-align: center; background: var(--sunk); border: 2px dashed var(--edge); border-radius: .75rem; }
.drop:hover, .drop:focus-within { border-color: var(--accent); }
.drop:focus-within { outline: 2px solid var(--accent); outline-offset: 2px; }
.drop input { position: absolute; inset: 0; height: 100%; opacity: 0; cursor: pointer; }
.progress { height: .75rem; border-radius: .4rem; }
.progress rect { fill: var(--tone); }
.tiles div { padding: .9rem 1.1rem; background: var(--card); border: 1px solid var(--line); border-radius: .75rem; }
#filters { grid-template-columns: minmax(0, 2.4fr) repeat(4, minmax(0, 1fr)) auto; align-items: end; }
#list a, .name { font-weight: 600; text-decoration: none; }
.pages { justify-content: space-between; padding-top: .75rem; border-top: 1px solid var(--line); }
.facts.own > div { grid-template-columns: 8rem repeat(3, minmax(0, 1fr)); padding: .65rem 0; }
.facts.own form { margin-top: .25rem; }
.facts.own .small { margin-top: .1rem; }
#sample td:first-child { min-width: 4.5rem; }
.tight { white-space: nowrap; width: 1%; }
@media (max-width: 60rem) {
  .split, .facts.own > div { grid-template-columns: minmax(0, 1fr); }
  #notice { inset: auto .5rem .5rem; font-size: .875rem; }
  .wide, .facts.own dd:empty { display: none; }
  header nav { flex: 1 0 100%; gap: 0 .4rem; justify-content: space-between; max-width: 30rem; font-size: .8125rem; }
  header nav a { padding: .5rem 0; }
  header nav .badge { padding: 0 .3rem; font-size: .7rem; }
  #filters { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  #filters button { grid-column: span 2; }
}
@media (hover: none) { kbd { display: none; } }
`;
