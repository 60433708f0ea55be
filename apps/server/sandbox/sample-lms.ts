import { OPERATOR } from '../src/platform/audit/record';
import type { Deps } from '../src/platform/deps';
import { changeConnection, createConnection } from '../src/integrations/lti/connections/operations';
import { addressesOf } from '../src/integrations/lti/connections/tool';
import { findConnection } from '../src/integrations/lti/connections/find';
import type { Connection } from '../src/integrations/lti/tables';
import { keptState } from './kept-state';
import { COLLEGE, openCourse } from './lms/college';
import type { Site } from './lms/site';
import { createLms } from './lms/stand-in';
import { emptyState, type Tool } from './lms/state';
import { SAMPLE_ORGANISATION, staffRecord } from './staff';

/** They are on the staff list too, so their work on the intranet reaches the gradebook. */
const ON_DAY_RELEASE = ['Priya Raman', 'Rhys Pritchard'];

function settingsFor(deps: Deps, connection: Connection) {
  const { loginUrl, keySetUrl: keysUrl, launchUrl: url } = addressesOf(deps, connection);
  return { loginUrl, keysUrl, targetUrl: url, pickerUrl: url, redirectUris: [url] };
}

function platformOf({ platform: { keysUrl, ...platform }, origin }: Site, tool: Tool) {
  const { clientId, deployments } = tool;
  // The second origin also answers as "localhost", which is what people type.
  const origins = [origin.replace('127.0.0.1', 'localhost')];
  return { ...platform, keySetUrl: keysUrl, clientId, deployments, origins };
}

async function connect(deps: Deps, site: Site) {
  const details = { name: COLLEGE, kind: 'other' } as const;
  const connection = await createConnection(deps, OPERATOR, SAMPLE_ORGANISATION.id, details);
  const tool = site.addTool({ name: 'CyberShield', ...settingsFor(deps, connection) });
  const platform = platformOf(site, tool);
  await changeConnection(deps, OPERATOR, connection, { platform, trustsEmail: true });

  const { course } = openCourse(site);
  for (const name of ON_DAY_RELEASE) site.enrol(course, name, { email: staffRecord(name).email });
  const { id, title } = deps.library.requireCourse('cybershield-basics');
  site.addActivity(course, tool, { title, custom: { course: id } }, { scoreMaximum: 100 });
}

/** Each side holds the other's address, which a start on another port has changed. */
async function followMove(deps: Deps, site: Site, tool: Tool) {
  const id = new URL(tool.loginUrl).searchParams.get('connection');
  const connection = await findConnection(deps, id ?? '');
  if (!connection) return;
  const addresses = settingsFor(deps, connection);
  if (tool.loginUrl === addresses.loginUrl) return;
  Object.assign(tool, addresses);
  for (const activity of site.state.activities)
    if (activity.toolId === tool.id) activity.url = tool.targetUrl;
  await changeConnection(deps, OPERATOR, connection, { platform: platformOf(site, tool) });
}

/** The stand-in LMS, kept in the data folder and connected to the sample organisation. */
export async function sampleLms(deps: Deps, origin: string) {
  const { state, save } = keptState(deps.settings, 'lms', emptyState());
  const { app, site } = createLms({ origin, clock: deps.clock, state, onChange: save });
  const [tool] = state.tools;
  await (tool ? followMove(deps, site, tool) : connect(deps, site));
  save();
  return app;
}
