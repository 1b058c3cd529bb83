export const STYLESHEET = `
* { box-sizing: border-box }
html, body { height: 100% }
body { margin: 0; display: flex; flex-direction: column; background: #e5edf7; color: #181818;
  font: 13px/1.5 -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif }
h1, h2, p, dl, dd, ol, ul { margin: 0; padding: 0 }
a { color: #0b5cab; text-decoration: none }
a:hover { text-decoration: underline }
button, .button, select, input, textarea { font: inherit; color: inherit; min-height: 32px; padding: 0 12px; background: #fff;
  border: 1px solid #8a8a8a; border-radius: 4px; max-width: 100% }
button, .button { color: #0b5cab; cursor: pointer; display: inline-flex; align-items: center; white-space: nowrap }
label { display: grid; grid-template-columns: minmax(0, 1fr); gap: 2px; color: #444; font-size: 12px }
label > * { font-size: 13px }
.row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px }
.grow { flex: 1 1 200px; min-width: 0 }
.muted, dt { color: #555; font-size: 12px }
.top { background: #fff; padding: 8px 16px 0; border-bottom: 3px solid #1b96ff }
.top label { display: flex; align-items: center; gap: 8px }
.brand { display: flex; align-items: center; gap: 8px; font-size: 18px }
.top nav a { padding: 8px 12px; color: inherit }
.top nav a[aria-current] { background: #e8f3ff; box-shadow: inset 0 3px #1b96ff }
main { flex: 1; overflow: auto; padding: 12px }
.stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; align-content: start }
.columns { display: grid; grid-template-columns: minmax(0, 1fr) 330px; gap: 12px }
@media (max-width: 1080px) { .columns { grid-template-columns: minmax(0, 1fr) } }
.card { background: #fff; border: 1px solid #c9c9c9; border-radius: 4px; box-shadow: 0 2px 2px #0000001a; overflow: hidden }
.card > * { padding: 12px 16px }
h2 { font-size: 14px }
.card > h2, summary { font-size: 14px; font-weight: 700; background: #f3f3f3; padding: 8px 16px }
summary { cursor: pointer }
.heading { background: #f3f3f3 }
h1 { font-size: 18px; line-height: 1.25; overflow-wrap: anywhere }
.tile { display: grid; place-items: center; width: 32px; height: 32px; border-radius: 4px; background: #ff5d2d }
.highlights { display: flex; flex-wrap: wrap; gap: 8px 48px }
.fields { display: grid; grid-template-columns: 1fr 1fr; gap: 8px 16px }
.fields > div { border-bottom: 1px solid #e5e5e5; min-width: 0; overflow-wrap: anywhere }
dd { min-height: 20px }
.path { display: flex; list-style: none }
.path li { flex: auto; padding: 6px 12px; margin-right: -6px; text-align: center; background: #f3f3f3; white-space: nowrap; overflow: hidden;
  clip-path: polygon(0 0, calc(100% - 10px) 0, 100% 50%, calc(100% - 10px) 100%, 0 100%, 10px 50%) }
.path .done { background: #2e844a; color: #fff }
.path [aria-current] { background: #014486; color: #fff }
.card > table, .card > iframe, .card > .flush { padding: 0 }
iframe { display: block; width: 100%; height: 640px; border: 0 }
table { width: 100%; border-collapse: collapse }
th, td { padding: 6px 8px; text-align: left; border-top: 1px solid #e5e5e5 }
th { background: #fafafa; color: #444 }
tr > :first-child { padding-left: 16px }
tr > :last-child { padding-right: 16px }
.number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap }
.primary { background: #0b5cab; border-color: #0b5cab; color: #fff }
.form-grid { display: grid; grid-template-columns: repeat(auto-fill, minmax(220px, 1fr)); gap: 12px 16px; align-items: end }
.whole-row { grid-column: 1 / -1 }
.tick { display: flex; align-items: center; gap: 8px }
input[type=file] { border: 0; padding: 0 }
textarea { padding: 6px 12px; resize: vertical }
.halves { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(480px, 100%), 1fr)); gap: 12px; align-items: start }
.code { font: 12px/1.5 ui-monospace, Menlo, Consolas, monospace }
pre { margin: 0; padding: 12px 16px; white-space: pre-wrap }
pre, .value { overflow-wrap: anywhere }
.alert { padding: 8px 16px; border-radius: 4px; background: #ba0517; color: #fff }
`;
