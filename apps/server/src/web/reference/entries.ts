import { html } from 'hono/html';
import { curlSample } from './curl';
import { JSON_TYPE, resolve, type ApiDocument, type Operation, type Schema } from './document';
import { field, fieldList, joined, prose, shape } from './shape';

const CREDENTIALS: Record<string, string> = {
  apiKey: 'API key',
  learnerToken: 'Learner token',
  ltiPass: 'LTI pass',
  scormPackage: 'SCORM package',
  session: 'Session cookie',
};
export const credentialName = (scheme: string) => CREDENTIALS[scheme] ?? scheme;

/** Closed until it is wanted, so that the page reads as a list of contents. */
const entry = (id: string, summary: unknown, content: unknown) =>
  html`<details id="${id}">
    <summary>${summary}</summary>
    <div>${content}</div>
  </details>`;

const part = (label: string, content: unknown) =>
  html`<p class="label">${label}</p>
    ${content}`;

function credentialsOf({ security }: Operation) {
  const ways = security.flatMap((way) => Object.entries(way));
  const named = ways.map(([scheme, [scope]]) =>
    prose(credentialName(scheme) + (scope ? ` with the scope \`${scope}\`` : '')),
  );
  return html`<p>${named.length > 0 ? joined(named, ', or ') : 'None'}</p>`;
}

export function operationEntry(document: ApiDocument, operation: Operation, baseUrl: string) {
  const { operationId, method, path, summary, parameters = [], requestBody, responses } = operation;
  const contentOf = ({ content }: Operation['responses'][200]) =>
    Object.entries(content).map(([type, { schema }]) =>
      type === JSON_TYPE ? shape(resolve(document, schema)) : html`<p>A file: ${type}</p>`,
    );
  const parametersIn = (place: string, label: string) => {
    const fields = parameters
      .filter((parameter) => parameter.in === place)
      .map(({ name, schema, required }) => field(name, schema, required));
    return fields.length > 0 && part(label, fieldList(fields));
  };
  const breakable = path.split(/(?=\/)/).map((segment) => html`<wbr />${segment}`);
  return entry(
    operationId,
    html`<code><b class="${method}">${method}</b> ${breakable}</code>
      <span>${prose(summary)}</span>`,
    [
      part('Credential', credentialsOf(operation)),
      part('Example', html`<pre>${curlSample(document, operation, baseUrl)}</pre>`),
      parametersIn('path', 'Path'),
      parametersIn('query', 'Query'),
      requestBody && part('Body', contentOf(requestBody)),
      part('Reply', contentOf(responses[200])),
    ],
  );
}

export function eventEntry({ description, ...event }: Schema) {
  const type = String(event.properties?.type?.enum?.[0]);
  const summary = html`<code>${type}</code> <span>${prose(description)}</span>`;
  return entry(`event-${type}`, summary, shape(event));
}

export const shapeEntry = (name: string, schema: Schema) =>
  entry(`shape-${name}`, html`<code>${name}</code>`, shape(schema));
