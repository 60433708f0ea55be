import { Hono, type Context } from 'hono';
import { csrf } from 'hono/csrf';
import { html } from 'hono/html';
import { z } from 'zod';
import { sitePage, toolFrame } from './layout';
import { webAddress, type Registration } from './registration';
import type { Site } from './site';
import { byId, parse, type Switches, type Tool } from './state';

const TICKS = {
  acceptsMultiple: 'Accept several activities at once',
  resizesFrames: 'Resize a frame when its tool asks',
  isAnonymous: 'Keep names and e-mail addresses from tools',
} satisfies Partial<Record<keyof Switches, string>>;

const STORAGE = {
  none: 'Not offered',
  parent: 'In the course page',
  frame: 'In a named frame',
  silent: 'Offered, but never answers',
} satisfies Record<Switches['storage'], string>;

const ticked = z.string().optional().transform(Boolean);
const switchesForm = z.object({
  acceptsMultiple: ticked,
  resizesFrames: ticked,
  isAnonymous: ticked,
  storage: z.enum(['none', 'parent', 'frame', 'silent']),
});
const toolForm = z.object({ loginUrl: webAddress, targetUrl: webAddress, keysUrl: webAddress });

const addressField = (name: string, label: string) =>
  html`<label>${label} <input type="url" name="${name}" required /></label>`;

const toolRow = ({ id, name, isActive, clientId, deployments }: Tool) =>
  html`<li>
    <h3>
      ${name} <span class="tag ${isActive && 'good'}">${isActive ? 'Active' : 'Pending'}</span>
    </h3>
    <dl>
      <dt>Client ID</dt>
      <dd>${clientId}</dd>
      <dt>Deployment ID</dt>
      ${deployments.map((deployment) => html`<dd>${deployment}</dd>`)}
    </dl>
    <form class="row" method="post" action="/lms/admin/tools/${id}/deployments">
      ${!isActive && html`<button class="main" formaction="/lms/admin/tools/${id}/activate">Activate</button>`}
      <button>Add a deployment</button>
    </form>
  </li>`;

const switchesSection = (switches: Switches) =>
  html`<section>
    <h2>Behave like another LMS</h2>
    <form class="fields" method="post" action="/lms/admin/switches">
      ${Object.entries(TICKS).map(
        ([name, label]) =>
          html`<label
            ><input
              type="checkbox"
              name="${name}"
              ${switches[name as keyof typeof TICKS] && 'checked'}
            />
            ${label}</label
          >`,
      )}
      <label
        >Platform Storage
        <select name="storage">
          ${Object.entries(STORAGE).map(
            ([value, label]) =>
              html`<option value="${value}" ${switches.storage === value && 'selected'}>
                ${label}
              </option>`,
          )}
        </select>
      </label>
      <button>Save</button>
    </form>
  </section>`;

const overview = ({ state: { tools, switches }, platform }: Site) =>
  html`<section>
      <h2>Add a tool</h2>
      <form class="fields" method="post" action="/lms/admin/register">
        ${addressField('address', 'Registration address')}
        <button class="main">Register</button>
      </form>
    </section>
    <section>
      <h2>Tools</h2>
      ${
        tools.length > 0
          ? html`<ul>
              ${tools.map(toolRow)}
            </ul>`
          : 'No tool has been added yet.'
      }
    </section>
    <section>
      <h2>Add a tool by hand</h2>
      <p>The tool needs these, and the client and deployment IDs that it is then given above.</p>
      <dl>
        <dt>Issuer</dt>
        <dd>${platform.issuer}</dd>
        <dt>Authorisation</dt>
        <dd>${platform.authUrl}</dd>
        <dt>Access tokens</dt>
        <dd>${platform.tokenUrl}</dd>
        <dt>Key set</dt>
        <dd>${platform.keysUrl}</dd>
      </dl>
      <form class="fields" method="post" action="/lms/admin/tools">
        ${addressField('loginUrl', 'Login address')} ${addressField('targetUrl', 'Launch address')}
        ${addressField('keysUrl', 'Key set address')}
        <button>Add tool</button>
      </form>
    </section>
    ${switchesSection(switches)}`;

export function adminPages(site: Site, registration: Registration): Hono {
  const { state } = site;
  const change = (work: (c: Context, form: unknown) => unknown) => async (c: Context) => {
    work(c, await c.req.parseBody());
    return c.redirect('/lms/admin', 303);
  };
  const toolOf = (c: Context) => byId(state.tools, c.req.param('id'));

  return new Hono()
    .basePath('/admin')
    .use(csrf())
    .get('/', (c) => sitePage(c, 'Site administration', overview(site)))
    .post('/register', async (c) => {
      const { address } = parse(z.object({ address: webAddress }), await c.req.parseBody());
      const frame = toolFrame(
        state.switches,
        'Registration',
        registration.begin(address),
        '/lms/admin',
      );
      return sitePage(c, 'Add a tool', frame);
    })
    .post(
      '/tools',
      change((_, form) => site.addTool(parse(toolForm, form))),
    )
    .post(
      '/tools/:id/activate',
      change((c) => (toolOf(c).isActive = true)),
    )
    .post(
      '/tools/:id/deployments',
      change((c) => site.addDeployment(toolOf(c))),
    )
    .post(
      '/switches',
      change((_, form) => Object.assign(state.switches, parse(switchesForm, form))),
    );
}
