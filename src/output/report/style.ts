/** Colours, type, cards, tables and controls: what every page shares. */
export const BASE_STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f5f1; --card: #fff; --sunk: #f8f7f4; --line: #e3e0d8; --edge: #85827a;
  --ink: #1f2321; --quiet: #5d625e; --accent: #0b6457;
  --listed: #1c7048; --stopped: #5b4bb0; --held: #8a5700; --deferred: #1f63a0; --failed: #b03434;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #131615; --card: #1c201e; --sunk: #171a19; --line: #313734; --edge: #78807b;
    --ink: #e9ebe8; --quiet: #a5ada8; --accent: #6fd3c0;
    --listed: #6bce9a; --stopped: #b3a7f5; --held: #e8b658; --deferred: #7fb9ee; --failed: #f29191;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body {
  max-width: 76rem; margin: 0 auto; padding: clamp(1rem, 4vw, 2.5rem) clamp(.75rem, 3vw, 2rem) 4rem;
  background: var(--page); color: var(--ink);
  font: .9375rem/1.5 system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif;
  overflow-wrap: anywhere;
}
h1, h2, h3, p, ul, dl, dd, blockquote { margin: 0; padding: 0; }
ul { list-style: none; }
h1 { font-size: clamp(1.6rem, 5vw, 2.1rem); line-height: 1.2; letter-spacing: -.02em; margin: .1rem 0 .3rem; }
h2 { font-size: 1.15rem; letter-spacing: -.01em; }
h3 { font-size: 1em; }
a { color: var(--accent); text-underline-offset: .15em; text-decoration-thickness: 1px; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
header { display: flex; flex-wrap: wrap; gap: .75rem 2rem; align-items: end; justify-content: space-between; margin-bottom: 1.5rem; }
nav { display: flex; flex-wrap: wrap; gap: 0 1.1rem; }
nav a { padding: .25rem 0; font-weight: 500; text-decoration: none; }
nav a:hover { text-decoration: underline; }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; }
section { padding: clamp(.9rem, 3vw, 1.5rem); background: var(--card); border: 1px solid var(--line); border-radius: .75rem; }
blockquote { margin: .25rem 0; padding-left: .75rem; border-left: 3px solid var(--line); white-space: pre-line; }
code { font: .9em ui-monospace, Menlo, Consolas, monospace; }
time { white-space: nowrap; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .5rem .75rem .5rem 0; text-align: left; vertical-align: top; font-weight: inherit; }
th:last-child, td:last-child { padding-right: 0; }
thead th { color: var(--quiet); font-size: .8125rem; font-weight: 600; overflow-wrap: normal; }
tbody tr { border-top: 1px solid var(--line); }
input, select, button { font: inherit; color: inherit; }
input, select, .button { min-height: 2.5rem; padding: 0 .75rem; background: var(--card); border: 1px solid var(--edge); border-radius: .5rem; }
::placeholder { color: var(--quiet); }
button { cursor: pointer; }
button:disabled { opacity: .45; cursor: default; }
.brand { color: var(--accent); font-size: .8125rem; font-weight: 700; letter-spacing: .08em; text-transform: uppercase; }
.quiet { color: var(--quiet); }
.lead:not(:last-child) { margin-bottom: .9rem; }
.small { display: block; color: var(--quiet); font-size: .8125rem; font-weight: 400; }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
.listed { --tone: var(--listed); } .stopped { --tone: var(--stopped); } .held { --tone: var(--held); }
.deferred { --tone: var(--deferred); } .failed { --tone: var(--failed); }
.badge {
  display: inline-block; padding: .05rem .55rem; border-radius: 1rem; font-size: .8125rem; font-weight: 600; white-space: nowrap;
  color: var(--tone, var(--quiet)); background: color-mix(in srgb, var(--tone, var(--quiet)) 11%, var(--card));
}
.entries > li { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 2.4fr); gap: .15rem 1.5rem; padding: .65rem 0; border-top: 1px solid var(--line); }
@media (max-width: 44rem) {
  .entries > li { grid-template-columns: minmax(0, 1fr); }
  input, select { font-size: 1rem; }
}
@media print { nav { display: none; } body { background: none; } }
`;

/** Watched items and their sources. */
export const ITEMS_STYLE = `
.items > li { display: grid; gap: .3rem; padding: .85rem 0; border-top: 1px solid var(--line); }
.items h3 { font-size: 1.05rem; }
.items figure { margin: 0; }
.items a { font-weight: 500; }
#sources li { grid-template-columns: 5.5rem minmax(0, 1fr) 15rem; }
#sources li > div { display: grid; gap: .15rem; align-content: start; justify-items: start; }
@media (max-width: 44rem) { #sources li { grid-template-columns: minmax(0, 1fr); } }
`;

export const REPORT_STYLE = `
.tiles { display: grid; grid-template-columns: repeat(5, minmax(0, 1fr)); gap: 1rem; }
.tiles a { display: block; height: 100%; padding: .9rem 1.1rem; color: inherit; text-decoration: none; background: var(--card); border: 1px solid var(--line); border-radius: .75rem; }
.tiles a:hover { border-color: var(--tone); }
.tiles b { display: block; color: var(--tone); }
.tiles strong { font-size: 1.9rem; line-height: 1.25; letter-spacing: -.02em; margin-right: .25rem; white-space: nowrap; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); gap: 1rem; }
.pair a { display: inline-block; min-width: 1.5rem; min-height: 1.5rem; }
#outcomes tbody th { width: 6.5rem; }
#coverage tbody th { white-space: nowrap; width: 1%; }
#coverage .number { width: 1%; }
.bar { display: block; width: 100%; min-width: 2rem; height: .5rem; margin-top: .5rem; border-radius: .25rem; background: var(--line); }
.bar rect { fill: var(--accent); }
#filters { display: grid; grid-template-columns: minmax(0, 2.4fr) repeat(4, minmax(0, 1fr)); gap: .75rem; margin-bottom: .75rem; }
#filters input, #filters select { width: 100%; }
#pager { display: flex; gap: .5rem; align-items: center; padding-top: .75rem; border-top: 1px solid var(--line); white-space: nowrap; }
#page { width: 5.5rem; }
#previous { margin-right: auto; } #next { margin-left: auto; }
#list { table-layout: fixed; }
#list > thead th:nth-child(1) { width: 32%; } #list > thead th:nth-child(2) { width: 12rem; }
#list > thead th:nth-child(3) { width: 10rem; } #list > thead th:nth-child(5) { width: 6rem; }
.opener { position: relative; width: 100%; padding: 0 0 0 1.2rem; text-align: left; font-weight: 600; background: none; border: 0; }
.opener::before { content: ""; position: absolute; left: .1rem; top: .5rem; width: .4rem; height: .4rem; border: solid var(--quiet); border-width: 0 2px 2px 0; rotate: -45deg; }
.opener[aria-expanded=true]::before { rotate: 45deg; }
.opener:hover { color: var(--accent); }
#list .detail { border: 0; }
.detail > td > div { display: grid; gap: .75rem; padding: clamp(.6rem, 2vw, 1.1rem); background: var(--sunk); border: 1px solid var(--line); border-radius: .5rem; }
.facts > div { display: grid; grid-template-columns: 9rem minmax(0, 3fr) minmax(0, 2fr); gap: .1rem 1rem; padding: .45rem 0; border-top: 1px solid var(--line); }
.facts dt { font-weight: 600; }
.week li { display: grid; grid-template-columns: 6.5rem 1fr; }
.notes { display: flex; flex-wrap: wrap; gap: .5rem 2rem; }
@media (max-width: 60rem) {
  .tiles { gap: .5rem; grid-template-columns: repeat(2, minmax(0, 1fr)); }
  .tiles li:first-child { grid-column: span 2; }
  #filters { grid-template-columns: repeat(2, minmax(0, 1fr)); gap: .5rem; }
  #filters label:first-child { grid-column: span 2; }
  #filters select { padding: 0 .25rem; }
  #list .wide { display: none; }
  #list { table-layout: auto; }
  #list > thead th:nth-child(1) { width: 100%; }
  #list > thead th:nth-child(2) { width: auto; }
  #list .why { display: block; }
  .facts > div { grid-template-columns: minmax(0, 1fr); }
  #page { width: 4.25rem; padding-right: .25rem; }
}
@media (max-width: 28rem) { #known thead .number { writing-mode: vertical-rl; } }
@media print { #filters, #pager { display: none; } }
`;
