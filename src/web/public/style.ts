export const STYLE = `
:root { color-scheme: light dark; --ink: #1d2521; --soft: #55625b; --paper: #fbfaf6; --card: #fff; --line: #d9ddd5; --accent: #14664a; --on-accent: #fff; --wash: #edf3ec; --alarm: #a3261c }
@media (prefers-color-scheme: dark) { :root { --ink: #e7ebe6; --soft: #a5b1a9; --paper: #141816; --card: #1c221f; --line: #39433d; --accent: #74d3ab; --on-accent: #0c1f17; --wash: #202b25; --alarm: #ff9c92 } }
* { box-sizing: border-box }
body { margin: 0; background: var(--paper); color: var(--ink); font: 1.0625rem/1.6 system-ui, sans-serif; overflow-wrap: anywhere }
header, main, footer { max-width: 46rem; margin: 0 auto; padding: 0 1.25rem }
header { padding-top: 3.5rem }
footer { margin-top: 3.5rem; padding-block: 1.25rem 3rem; border-top: 1px solid var(--line); color: var(--soft); font-size: .9375rem }
h1, h2 { font-family: Georgia, 'Times New Roman', serif; line-height: 1.2 }
h1 { margin: .25rem 0 .75rem; font-size: clamp(2rem, 8vw, 3rem) }
h2 { margin: 3rem 0 .75rem; font-size: 1.5rem }
h3 { margin: 1.75rem 0 .25rem; font-size: 1.0625rem }
p, ul, ol { margin: .625rem 0 }
ul, ol { padding-left: 1.375rem }
li { margin: .25rem 0 }
a { color: var(--accent); text-underline-offset: .15em }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px }
code, pre { font: .9em/1.5 ui-monospace, Menlo, Consolas, monospace }
pre { margin: .75rem 0; padding: .875rem 1rem; border-radius: .5rem; background: var(--wash); white-space: pre-wrap }
.kicker { margin: 0; color: var(--soft); font-size: .8125rem; font-weight: 600; letter-spacing: .08em; text-transform: uppercase }
.lead { font-size: 1.1875rem }
nav { display: flex; flex-wrap: wrap; gap: .5rem; margin-top: 1.25rem }
nav a { padding: .5rem 1rem; border: 1px solid var(--line); border-radius: 2rem; background: var(--card); text-decoration: none }
.card { margin: 1rem 0; padding: 1.25rem; border: 1px solid var(--line); border-radius: .75rem; background: var(--card) }
.alert { padding: .75rem 1rem; border-left: 4px solid var(--alarm); background: var(--wash) }
.fault { margin: .25rem 0 0; color: var(--alarm); font-weight: 600 }
.field [aria-invalid] { border: 2px solid var(--alarm) }
.field input, textarea, .choice input { scroll-margin-block: 9rem }
.answer { white-space: pre-line }
.token { user-select: all }
fieldset { margin: 0; padding: 0; border: 0 }
legend, .field > label { display: block; padding: 0; font-weight: 600 }
.choice { display: flex; gap: .75rem; align-items: baseline; padding: .375rem 0 }
.field { margin-top: 1.125rem }
[type=hidden] + .field { margin-top: 0 }
.hint { display: block; color: var(--soft); font-size: .9375rem; font-weight: 400 }
input, textarea, button { font: inherit; color: inherit; accent-color: var(--accent) }
.field input, textarea { width: 100%; margin-top: .25rem; padding: .625rem .75rem; border: 1px solid var(--soft); border-radius: .5rem; background: var(--paper) }
button { margin-top: 1.25rem; padding: .75rem 1.5rem; border: 0; border-radius: .5rem; background: var(--accent); color: var(--on-accent); font-weight: 600; cursor: pointer }
button.quiet { background: none; color: var(--accent); text-decoration: underline; padding-inline: 1rem }
`;
