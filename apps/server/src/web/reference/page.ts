import { html } from 'hono/html';
import type { Page } from '../../platform/http/page';
import { operationsOf, type ApiDocument } from './document';
import { credentialName, eventEntry, operationEntry, shapeEntry } from './entries';
import { grouped } from './groups';
import { joined, shape } from './shape';
import { css } from './styles';

/** Opens the entry that a link names. The page reads without it. */
const script = `(onhashchange = () => {
  const named = document.getElementById(location.hash.slice(1));
  if (named?.localName === 'details') named.open = true;
})();`;

const entries = (list: unknown[]) => html`<div class="entries">${list}</div>`;

function errorTable(statuses: Record<string, number>) {
  const rows = [...new Set(Object.values(statuses))].sort().map((status) => {
    const codes = Object.keys(statuses).filter((code) => statuses[code] === status);
    return html`<tr>
      <th scope="row">${status}</th>
      <td>
        ${joined(
          codes.sort().map((code) => html`<code>${code}</code>`),
          ' ',
        )}
      </td>
    </tr>`;
  });
  return html`<table>
    <tr>
      <th scope="col">Status</th>
      <th scope="col">Codes</th>
    </tr>
    ${rows}
  </table>`;
}

function sectionsOf(document: ApiDocument, baseUrl: string) {
  const { ErrorCode, WebhookEvent, ...shapes } = document.components.schemas;
  const audiences = grouped(operationsOf(document)).map(({ topics, ...audience }) => ({
    ...audience,
    content: topics.map(({ title, operations }) => [
      title && html`<h3>${title}</h3>`,
      entries(operations.map((operation) => operationEntry(document, operation, baseUrl))),
    ]),
  }));
  return [
    ...audiences.slice(0, 1),
    {
      id: 'webhooks',
      title: 'Webhook events',
      about:
        'Each is a JSON POST to your address, signed as Standard Webhooks describes. One may come twice, or out of order. Answer with any 2xx.',
      content: entries((WebhookEvent?.oneOf ?? []).map(eventEntry)),
    },
    {
      id: 'errors',
      title: 'Errors',
      about:
        'Every refusal has this body. Act on its code: the message is for a developer to read.',
      content: [shape(shapes.Error ?? {}), errorTable(ErrorCode?.['x-status'] ?? {})],
    },
    ...audiences.slice(1),
    {
      id: 'shapes',
      title: 'Shapes',
      about: 'The named objects that operations and events share.',
      content: entries(
        Object.entries(shapes)
          .sort(([a], [b]) => a.localeCompare(b))
          .map(([name, schema]) => shapeEntry(name, schema)),
      ),
    },
  ];
}

/** The OpenAPI document, for a person to read. */
export function referencePage(document: ApiDocument, baseUrl: string): Page {
  const { info, components } = document;
  const sections = sectionsOf(document, baseUrl);
  const credentials = Object.entries(components.securitySchemes).map(
    ([scheme, { description }]) =>
      html`<li><strong>${credentialName(scheme)}.</strong> ${description}</li>`,
  );
  return {
    title: `${info.title} reference`,
    css,
    script,
    body: html`<header>
        <h1>${info.title}</h1>
        <p>
          The server is <code>${baseUrl}</code>. ${info.description} Success is always 200. To
          generate a client, use the <a href="/api/v1/openapi.json">OpenAPI document</a>.
        </p>
      </header>
      <nav aria-label="Contents">
        ${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}
        <a href="#credentials">Credentials</a>
      </nav>
      <main>
        ${sections.map(
          ({ id, title, about, content }) =>
            html`<h2 id="${id}">${title}</h2>
              <p>${about}</p>
              ${content}`,
        )}
        <h2 id="credentials">Credentials</h2>
        <p>All but the cookie go in the header <code>Authorization: Bearer</code>.</p>
        <ul>
          ${credentials}
        </ul>
      </main>`,
  };
}
