export const css = `
  :root { color-scheme: light dark; --accent: light-dark(#2f55d4, #9db2ff); --line: light-dark(#d8dfea, #3b4860); --muted: light-dark(#515c72, #a9b5ca); --card: light-dark(#fff, #1a2337); --quiet: light-dark(#eef2f8, #242f47); }
  body { max-width: 1120px; margin: 0 auto; padding: 32px 16px 64px; background: light-dark(#f6f8fc, #131b2c); color: light-dark(#1e293b, #e2e8f0); font: 16px/1.55 Inter, system-ui, sans-serif; overflow-wrap: anywhere; }
  h1 { margin: 0; font-size: 32px; line-height: 1.2; letter-spacing: -0.02em; }
  h2 { margin: 48px 0 0; font-size: 24px; letter-spacing: -0.01em; scroll-margin: 16px; }
  h2:first-child { margin-top: 24px; }
  h3 { margin: 24px 0 8px; font-size: 17px; }
  p { margin: 8px 0; }
  header p, h2 + p { max-width: 70ch; margin-bottom: 16px; color: var(--muted); }
  a { color: var(--accent); }
  code, pre, .fields b { font-family: ui-monospace, Menlo, Consolas, monospace; font-size: 14px; }
  nav { display: flex; flex-wrap: wrap; gap: 0 20px; font-size: 15px; }
  nav a { padding: 5px 0; }
  .entries, table { border: 1px solid var(--line); border-radius: 12px; background: var(--card); }
  details { scroll-margin: 16px; }
  details + details { border-top: 1px solid var(--line); }
  summary { position: relative; display: block; padding: 10px 36px 10px 14px; border-radius: 12px; cursor: pointer; }
  summary::-webkit-details-marker { display: none; }
  summary::after { content: ''; position: absolute; top: 18px; right: 16px; width: 6px; height: 6px; border: solid var(--muted); border-width: 0 2px 2px 0; rotate: 45deg; }
  [open] > summary::after { rotate: 225deg; }
  summary:hover > code { color: var(--accent); }
  summary > span { display: block; color: var(--muted); font-size: 14px; }
  .GET { color: light-dark(#11703f, #6fd79f); }
  .POST, .PUT, .PATCH { color: var(--accent); }
  .DELETE { color: light-dark(#b3261e, #ff9d94); }
  details > div { padding: 0 14px 12px; font-size: 15px; }
  .label { margin: 16px 0 4px; font-weight: 650; }
  pre { margin: 0; padding: 12px; border-radius: 8px; background: var(--quiet); font-size: 13px; white-space: pre-wrap; }
  .fields { margin: 8px 0; padding: 0 0 0 12px; border-left: 2px solid var(--line); list-style: none; }
  .fields li { padding: 3px 0; }
  .fields span { color: var(--muted); font-size: 14px; }
  .fields p { margin: 0; font-size: 14px; }
  table { width: 100%; margin-top: 16px; border-spacing: 0; text-align: left; }
  th, td { padding: 8px 0 8px 12px; vertical-align: baseline; }
  th { white-space: nowrap; }
  tr + tr > * { border-top: 1px solid var(--line); }
  td code { display: inline-block; margin: 2px 2px 2px 0; padding: 0 6px; border-radius: 6px; background: var(--quiet); font-size: 13px; }
  @media (min-width: 900px) {
    body { display: grid; grid-template-columns: 200px minmax(0, 1fr); column-gap: 40px; padding: 48px 32px 96px; }
    nav { position: sticky; top: 24px; grid-area: 1 / 1 / 3; flex-direction: column; align-self: start; }
    nav a:not(:hover) { text-decoration: none; }
  }
`;
