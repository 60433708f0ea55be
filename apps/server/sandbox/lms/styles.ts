export const css = `
  :root { color-scheme: light dark; --accent: light-dark(#1c6248, #7fd4b0); --line: light-dark(#d9ddd5, #38443e); --card: light-dark(#fff, #1c2622); --muted: light-dark(#535f58, #a5b5ac); }
  * { box-sizing: border-box; }
  body { margin: 0; background: light-dark(#f5f5f0, #131a17); color: light-dark(#1f2a25, #e4ebe7); font: 16px/1.5 system-ui, sans-serif; }
  header { background: #16392d; color: #fff; }
  header p { margin: 0; padding: 6px 16px; background: #fdeec8; color: #47391a; font-size: 14px; text-align: center; }
  header div, main { max-width: 1080px; margin: 0 auto; padding: 14px 16px; }
  header div, nav, .row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 20px; }
  header div, .spread { justify-content: space-between; }
  header b { font: 600 22px Georgia, serif; }
  nav a { padding: 4px 0; color: #fff; text-decoration: none; }
  nav a:hover, nav a[aria-current] { box-shadow: 0 2px #e9c46a; }
  main { padding-block: 24px 48px; }
  h1 { margin: 0; font: 600 28px/1.25 Georgia, serif; overflow-wrap: anywhere; }
  h2, h3 { margin: 0 0 8px; font-size: 18px; overflow-wrap: anywhere; }
  a { color: var(--accent); }
  small, dt { color: var(--muted); }
  section, iframe, .scroll { margin-top: 20px; border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
  section { padding: 20px; }
  section > p { margin: 0 0 12px; }
  iframe { display: block; box-sizing: content-box; width: calc(100% - 2px); height: 640px; }
  iframe[hidden] { display: none; }
  ul { margin: 0 0 12px; padding: 0; list-style: none; }
  li { padding: 12px 0; border-top: 1px solid var(--line); overflow-wrap: anywhere; }
  li a { font-weight: 600; }
  li small { display: block; }
  dl { display: grid; grid-template-columns: auto 1fr; gap: 4px 16px; margin: 0 0 12px; font-size: 14px; }
  dd { grid-column: 2; margin: 0; font-family: ui-monospace, monospace; overflow-wrap: anywhere; user-select: all; }
  form.row { gap: 8px; }
  .fields { display: grid; justify-items: start; gap: 12px; }
  .fields label { width: 100%; max-width: 640px; }
  .fields :is(input[type=url], select) { display: block; width: 100%; margin-top: 4px; }
  input, select, button, .button { max-width: 100%; padding: 8px 12px; border: 1px solid var(--muted); border-radius: 6px; background: var(--card); color: inherit; font: inherit; accent-color: var(--accent); }
  button, .button { display: inline-block; font-weight: 600; text-decoration: none; cursor: pointer; }
  .main { border-color: #1c6248; background: #1c6248; color: #fff; }
  .tag { margin-left: 8px; padding: 2px 10px; border-radius: 12px; background: light-dark(#fdeec8, #47391a); font-size: 13px; }
  .tag.good { background: light-dark(#d7f0e3, #1d4534); }
  .scroll { overflow-x: auto; }
  table { width: 100%; border-collapse: collapse; }
  th, td { padding: 10px 16px; text-align: left; }
  tbody tr { border-top: 1px solid var(--line); }
  tbody th { font-weight: 400; }
  thead small { display: block; font-weight: 400; }
`;
