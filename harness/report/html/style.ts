const LIGHT = `color-scheme: light; --page: #fff; --card: #f6f8fa; --text: #1f2328; --soft: #59636e; --line: #d1d9e0; --link: #0757ba;
  --mark: #ffdf8a; --green: #1a7f37; --blue: #0969da; --red: #cf222e; --amber: #8a5a00; --violet: #8250df;`;
const DARK = `color-scheme: dark; --page: #0d1117; --card: #161b22; --text: #e6edf3; --soft: #9ba7b4; --line: #3d444d; --link: #6cb6ff;
  --mark: #6b4a00; --green: #4ac26b; --blue: #6cb6ff; --red: #ff7b72; --amber: #e3b341; --violet: #c297ff;`;

export const STYLE = `
:root { ${LIGHT} }
@media (prefers-color-scheme: dark) { :root:not([data-theme=light]) { ${DARK} } }
:root[data-theme=dark] { ${DARK} }
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 1.5rem; max-width: 78rem; font: 15px/1.5 system-ui, sans-serif; background: var(--page); color: var(--text); }
h1 { margin: 0; } h2 { margin: 1.5rem 0 .5rem; } h4 { margin: .5rem 0; }
header p { margin: .3rem 0; }
a { color: var(--link); }
small { color: var(--soft); font-size: 13px; }
code, pre, .value { font: 12.5px/1.45 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
pre { margin: 0 0 .5rem; padding: .5rem; max-height: 32rem; overflow: auto; background: var(--card); }
mark { background: var(--mark); color: inherit; border-radius: 2px; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
button, input, select { font: inherit; color: inherit; background: var(--card); border: 1px solid var(--line); border-radius: 6px; padding: .2rem .5rem; }
nav, .top, .filters { display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: center; }
.top { justify-content: space-between; } .filters { margin-bottom: .75rem; }
#search { width: min(20rem, 70vw); }
.match, .passed { --tone: var(--green); } .known, .intended { --tone: var(--blue); } .diverged, .new, .stale, .changed, .failed { --tone: var(--red); }
.inconclusive, .bug, .unseen, .partly { --tone: var(--amber); } .broken, .gap { --tone: var(--violet); }
.conclusion { color: var(--tone); font-weight: 600; font-size: 1.1rem; }
.badge { display: inline-block; min-width: 4.6rem; padding: 0 .4rem; text-align: center; font-size: 12px; color: var(--tone); border: 1px solid; border-radius: 1rem; }
.map { display: grid; grid-template-columns: max-content 1fr; gap: .25rem 1rem; margin: .5rem 0; } .map dd { margin: 0; display: flex; flex-wrap: wrap; gap: 3px; }
.tile { display: inline-block; width: 24px; height: 24px; text-align: center; font: 600 13px/24px system-ui; text-decoration: none; border-radius: 4px; background: var(--tone); color: var(--page); }
summary { cursor: pointer; padding: .3rem 0; }
.finding, .case { border: 1px solid var(--line); border-radius: 6px; padding: 0 .75rem; margin-bottom: .3rem; overflow-wrap: anywhere; }
:target { border-color: var(--link); }
.scroll { overflow-x: auto; }
table { width: 100%; min-width: 36rem; border-collapse: collapse; table-layout: fixed; margin: .4rem 0; }
th, td { text-align: left; vertical-align: top; padding: .25rem .5rem; border-top: 1px solid var(--line); }
.timeline th:nth-child(-n+2), .differences th:last-child { width: 4.6rem; }
tr.structural { background: var(--card); } tr.structural td:nth-child(2) { color: var(--red); font-weight: 700; }
.sides { display: grid; grid-template-columns: 1fr 1fr; gap: 1rem; }
`;
