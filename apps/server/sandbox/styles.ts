/** The look of the start page and the mailbox. */
export const css = `
  :root { color-scheme: light dark; --accent: light-dark(#2f55d4, #8aa4ff); --line: light-dark(#d8dfea, #3b4860); }
  body { margin: 0; background: light-dark(#f6f8fc, #131b2c); color: light-dark(#1e293b, #e2e8f0); font: 16px/1.55 Inter, system-ui, sans-serif; }
  main { max-width: 800px; margin: 0 auto; padding: 40px 20px; }
  h1 { margin: 0 0 16px; font-size: 32px; line-height: 1.2; letter-spacing: -0.02em; }
  h2 { margin: 36px 0 8px; font-size: 20px; }
  a { color: var(--accent); }
  .notice { padding: 10px 16px; border-radius: 10px; background: light-dark(#fdeec8, #47391a); }
  ul { display: grid; grid-template-columns: repeat(auto-fit, minmax(260px, 1fr)); gap: 12px; margin: 24px 0; padding: 0; list-style: none; }
  li, pre { padding: 16px; border: 1px solid var(--line); border-radius: 12px; background: light-dark(#fff, #1a2337); }
  li a { display: block; margin-bottom: 4px; font-size: 18px; font-weight: 600; }
  .rows { display: block; }
  .rows li { margin-bottom: 8px; padding: 12px 16px; overflow-wrap: anywhere; }
  .rows a { font-size: 16px; }
  dl { display: grid; grid-template-columns: auto 1fr; gap: 2px 12px; margin: 6px 0 0; font-size: 14px; }
  dt, small { color: light-dark(#566178, #a3b0c7); }
  dd { margin: 0; font-family: ui-monospace, monospace; overflow-wrap: anywhere; user-select: all; }
  pre { font-size: 13px; white-space: pre-wrap; overflow-wrap: anywhere; }
`;
