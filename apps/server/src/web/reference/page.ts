import { html, raw } from 'hono/html';
import { ERROR_STATUS } from '../../platform/http/api-error';
import { hashSource, type Page } from '../../platform/http/page';
import { curlSample } from './curl';
import type { ApiDocument, Schema } from './document';
import { css, THEMES } from './theme';

const OPTIONS = {
  downloadUrls: [{ title: 'OpenAPI document', url: '/api/v1/openapi.json' }],
  nativeScrollbars: true,
  sanitize: true,
};

const script = `
  const scheme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  document.documentElement.style.colorScheme = scheme;
  const main = document.querySelector('main');
  // Redoc puts an h5 straight under an operation's h2.
  new MutationObserver(() => {
    for (const heading of main.querySelectorAll('h5:not([aria-level])')) heading.setAttribute('aria-level', 3);
  }).observe(main, { childList: true, subtree: true });
  Redoc.init(
    JSON.parse(document.getElementById('openapi').textContent),
    { ...${JSON.stringify(OPTIONS)}, theme: ${JSON.stringify(THEMES)}[scheme] },
    main,
  );
`;

function errorsText(): string {
  const codes = Object.entries(ERROR_STATUS).sort();
  const rows = [...new Set(Object.values(ERROR_STATUS))].sort().map((status) => {
    const own = codes.filter(([, each]) => each === status).map(([code]) => `\`${code}\``);
    return `| ${status} | ${own.join(' ')} |`;
  });
  return [
    'Every refusal is `{ error: { code, message, requestId, timestamp } }`. Act on its code: the message is for a developer to read.',
    ['| Status | Codes |', '| --- | --- |', ...rows].join('\n'),
  ].join('\n\n');
}

/** The document with what only a person needs: this server's address, curl samples and the error codes. */
function forReading(given: ApiDocument, baseUrl: string) {
  const document = structuredClone(given);
  document.info.description += `\n\nThe server is \`${baseUrl}\`. A key or a token goes in the header \`Authorization: Bearer\`. An admin creates keys in the console, under Integrations.`;
  document.tags.push({ name: 'Errors', description: errorsText() });
  for (const [path, methods] of Object.entries(document.paths)) {
    for (const [method, entry] of Object.entries(methods)) {
      const source = curlSample(given, { ...entry, path, method: method.toUpperCase() }, baseUrl);
      entry['x-codeSamples'] = [{ lang: 'Shell', label: 'curl', source }];
    }
  }
  return { ...document, servers: [{ url: baseUrl }] };
}

/** Redoc calls each choice in a union "object", unless it has a title. */
function withTitle(_: string, value: Schema | null) {
  const values = (value?.properties?.type ?? value?.properties?.kind)?.enum;
  return values?.length === 1 ? { title: values[0], ...value } : value;
}

/** Redoc, loaded from `redocUrl` on this server, draws the document. The page can connect to nothing. */
export function referencePage(document: ApiDocument, baseUrl: string, redocUrl: string): Page {
  const json = JSON.stringify(forReading(document, baseUrl), withTitle).replaceAll('<', '\\u003c');
  return {
    title: `${document.info.title} reference`,
    css,
    script,
    policy: [
      `script-src-elem 'self' ${hashSource(script)}`,
      // Redoc writes its own style sheets, and searches in a worker.
      "style-src-elem 'unsafe-inline'",
      'worker-src blob:',
      'img-src data:',
    ],
    body: html`<main>
        <noscript>
          This page needs JavaScript. It shows the
          <a href="/api/v1/openapi.json">OpenAPI document</a>.
        </noscript>
      </main>
      ${raw(`<script type="application/json" id="openapi">${json}</script>`)}
      <script src="${redocUrl}"></script>`,
  };
}
