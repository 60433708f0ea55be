import { ukDate } from '@cybershield/core';
import { html } from 'hono/html';
import type { HtmlEscapedString } from 'hono/utils/html';
import type { PrintedCertificate } from './pdf/wording';

const css = `
:root {
  color-scheme: light dark;
  --wash: #eef2f8; --paper: #fff; --line: #d5dde8; --ink: #1e293b; --muted: #566479;
  --good: #12703f; --good-soft: #d3f1df;
}
@media (prefers-color-scheme: dark) {
  :root {
    --wash: #0e1524; --paper: #172033; --line: #33415a; --ink: #f1f5f9; --muted: #a3b1c6;
    --good: #6fdca0; --good-soft: #143b2d;
  }
}
* { box-sizing: border-box; margin: 0; }
body {
  display: grid; place-items: center; min-height: 100vh; min-height: 100dvh; padding: 1rem;
  background: var(--wash); color: var(--ink);
  font: 1rem/1.5 system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif;
}
main {
  width: 100%; max-width: 30rem; padding: clamp(2.25rem, 9vw, 3.25rem) clamp(1.5rem, 7vw, 3rem);
  border: 1px solid var(--line); border-radius: var(--radius, 0.875rem); background: var(--paper);
  outline: 1px solid var(--line); outline-offset: -0.5rem;
  text-align: center; overflow-wrap: anywhere;
}
svg {
  display: block; width: 4rem; height: 4rem; margin: 0 auto 1rem; border-radius: 50%;
  background: var(--wash); color: var(--muted);
  fill: none; stroke: currentColor; stroke-width: 3.5; stroke-linecap: round; stroke-linejoin: round;
}
.genuine svg { background: var(--good-soft); color: var(--good); }
h1 { font-size: 1.25rem; font-weight: 600; line-height: 1.3; text-wrap: balance; }
.genuine h1 { color: var(--good); }
dl { display: grid; gap: 1.5rem; margin-top: 1.75rem; padding-top: 1.75rem; border-top: 1px solid var(--line); }
dt { color: var(--muted); font-size: 0.75rem; font-weight: 600; letter-spacing: 0.1em; text-transform: uppercase; }
dd {
  margin-top: 0.25rem; text-wrap: balance;
  font: 1.3125rem/1.35 'Iowan Old Style', Charter, 'Palatino Linotype', Cambria, 'Noto Serif', serif;
}
body > div { width: 100%; max-width: 30rem; }
body > div > .masthead { justify-content: center; text-align: center; overflow-wrap: anywhere; }
.masthead + main { border-top: 0.25rem solid var(--accent); }
.name { font-size: clamp(1.75rem, 8vw, 2.25rem); line-height: 1.25; }
`;

/** What anyone holding a certificate's address may learn: only what is printed on it. */
export function verificationPage(
  certificate: Pick<
    PrintedCertificate,
    'name' | 'organisationName' | 'title' | 'issuedAt' | 'number'
  > | null,
): { title: string; css: string; body: HtmlEscapedString | Promise<HtmlEscapedString> } {
  if (!certificate) {
    const title = 'No such certificate exists';
    const body = html`<main>
      <svg viewBox="0 0 64 64" aria-hidden="true"><path d="m23 23 18 18m0-18L23 41" /></svg>
      <h1>${title}</h1>
    </main>`;
    return { title, css, body };
  }

  // The name stays out of the title, which browser histories and link previews keep.
  const title = 'This certificate is genuine';
  const body = html`<main class="genuine">
    <svg viewBox="0 0 64 64" aria-hidden="true"><path d="m20 33 8 8 16-17" /></svg>
    <h1>${title}</h1>
    <dl>
      <div>
        <dt>Awarded to</dt>
        <dd class="name" dir="auto">${certificate.name}</dd>
      </div>
      <div>
        <dt>Organisation</dt>
        <dd dir="auto">${certificate.organisationName}</dd>
      </div>
      <div>
        <dt>Course</dt>
        <dd dir="auto">${certificate.title}</dd>
      </div>
      <div>
        <dt>Date</dt>
        <dd>${ukDate(certificate.issuedAt)}</dd>
      </div>
      <div>
        <dt>Certificate number</dt>
        <dd>${certificate.number}</dd>
      </div>
    </dl>
  </main>`;
  return { title, css, body };
}
