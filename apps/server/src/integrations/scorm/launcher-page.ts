import { html, raw } from 'hono/html';

const STYLES = `
  body { margin: 0; background: #fff; color: #1b2333; font: 1rem/1.5 system-ui, sans-serif; }
  main { max-width: 72rem; margin: auto; padding: 0.25rem; }
  h1 { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  .notice { max-width: 34rem; margin: 12vh auto 0; padding: 0 1.25rem; overflow-wrap: anywhere; }
  .notice h2 { margin: 0; font-size: 1.5rem; line-height: 1.25; }
  .notice p + p { padding: 0.75rem 1rem; border-radius: 0.5rem; background: #f1f3f7; font-size: 0.875rem; }
  .notice button { padding: 0.625rem 1.25rem; border: 0; border-radius: 0.5rem; background: #1b2333;
    color: #fff; font: inherit; font-weight: 600; cursor: pointer; }
  .warning { margin: 0 0 0.5rem; padding: 0.75rem 1rem; border-radius: 0.5rem; background: #fdf3d7; }`;

/** It has no inline script, which an LMS's policy might forbid, and no colour of any brand. */
export function launcherPage(title: string): string {
  const page = html`<!doctype html>
    <html lang="en-GB">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <link rel="icon" href="data:," />
        ${raw(`<style>${STYLES}</style>`)}
        <script defer src="settings.js"></script>
        <script defer src="launcher.js"></script>
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          <div id="stage"><p class="notice" role="status">Loading your training&hellip;</p></div>
          <noscript><p class="notice">This training needs JavaScript.</p></noscript>
        </main>
      </body>
    </html>`;
  return (page as string).toString();
}
