export const PAGE_STYLE: string = `
:root { color-scheme: light dark; --paper: #fffdf8; --ink: #22201c; --panel: #f4f0e6; --rule: #d5cebd; --accent: #0b5c7a; }
@media (prefers-color-scheme: dark) {
  :root { --paper: #191a1c; --ink: #e8e5de; --panel: #25272a; --rule: #45484d; --accent: #7fcbe8; }
}
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 72rem; padding: 1rem; background: var(--paper); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; }
a { color: var(--accent); }
h2 { margin: 2.5rem 0 0; border-bottom: 2px solid var(--rule); }
h3 { margin: 2rem 0 0.25rem; }
h4 { margin: 1rem 0 0.25rem; }
p { margin: 0.5rem 0; }
pre { padding: 0.75rem 1rem; border-radius: 0.5rem; background: var(--panel); white-space: pre-wrap; overflow-wrap: anywhere; }
code, pre, input, textarea, output { font: 0.875rem/1.45 ui-monospace, monospace; }
nav { margin-top: 1.5rem; }
nav ul { margin: 0.25rem 0 1rem; padding: 0; list-style: none; }
nav a { display: block; padding: 0.125rem 0; }
.route b { padding: 0.125rem 0.5rem; border-radius: 0.25rem; background: var(--accent); color: var(--paper); font-size: 0.8125rem; }
.route code { font-size: 1rem; }
table { width: 100%; border-collapse: collapse; font-size: 0.9375rem; }
th, td { padding: 0.3rem 1rem 0.3rem 0; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: baseline; }
td:nth-child(2):not(:last-child) { width: 30%; }
form { margin-top: 1rem; padding: 0.75rem 1rem 1rem; border-radius: 0.5rem; background: var(--panel); }
label { display: block; margin-bottom: 0.5rem; font-size: 0.875rem; }
input, textarea { display: block; width: 100%; padding: 0.4rem; border: 1px solid var(--rule); border-radius: 0.25rem; background: var(--paper); color: inherit; resize: vertical; }
button { padding: 0.5rem 1.25rem; border: 0; border-radius: 0.25rem; background: var(--accent); color: var(--paper); font: inherit; cursor: pointer; }
output { display: block; max-height: 22rem; overflow: auto; white-space: pre-wrap; overflow-wrap: anywhere; }
output:not(:empty) { margin-top: 0.75rem; }
@media (min-width: 56rem) {
  body { display: grid; grid-template-columns: 15rem minmax(0, 1fr); column-gap: 2rem; }
  header, main { grid-column: 2; }
  nav { position: sticky; top: 1rem; grid-row: 1 / 3; align-self: start; max-height: calc(100vh - 2rem); overflow: auto; }
}
@media (max-width: 40rem) {
  thead { display: none; }
  tr { display: block; padding: 0.4rem 0; border-bottom: 1px solid var(--rule); }
  th, td { display: inline; padding: 0 0.25rem 0 0; border: 0; overflow-wrap: anywhere; }
  td:last-child { display: block; }
}
`;
