import { Hono, type Context } from 'hono';
import { z } from 'zod';
import type { DeepLinking } from './deep-linking';
import { launchClaims, type Launch } from './launch-claims';
import { relayPage } from './layout';
import { STORAGE_FRAME } from './messages';
import { isTeacher, type Site } from './site';
import { byId, parse, Refusal } from './state';
import { createTickets } from './tickets';
import { claim } from './vocabulary';

const authRequest = z.object({
  scope: z.literal('openid'),
  response_type: z.literal('id_token'),
  response_mode: z.literal('form_post'),
  prompt: z.literal('none'),
  client_id: z.string(),
  redirect_uri: z.string(),
  login_hint: z.string(),
  lti_message_hint: z.string(),
  nonce: z.string().min(1),
  state: z.string().min(1),
});

/** The LMS's two steps in a launch: it starts the tool's login, then answers it with an id_token. */
export function launchRoutes(
  site: Site,
  deepLinking: DeepLinking,
  sign: (claims: Record<string, unknown>) => Promise<string>,
): Hono {
  const { state } = site;
  const hints = createTickets<Launch>(site.now, 3600);

  function storageField() {
    const { storage } = state.switches;
    const target = storage === 'frame' ? STORAGE_FRAME : '_parent';
    return { lti_storage_target: storage === 'none' ? undefined : target };
  }

  function begin(c: Context, launch: Launch) {
    const { tool, person } = launch;
    if (!tool.isActive) throw new Refusal(403, 'pending', 'This tool has not been activated.');
    if (person.status !== 'Active')
      throw new Refusal(403, 'inactive', 'You have left this course.');
    const fields = {
      iss: site.platform.issuer,
      client_id: tool.clientId,
      lti_deployment_id: launch.deploymentId,
      target_link_uri: launch.target,
      login_hint: person.id,
      // Moodle's hint is JSON too, so a tool must carry quotation marks back unchanged.
      lti_message_hint: JSON.stringify({ launchid: hints.issue(launch) }),
    };
    // Open edX adds a "?" of its own, even to an address that has a query already.
    if (state.switches.family === 'openedx')
      return c.redirect(`${tool.loginUrl}?${new URLSearchParams(fields).toString()}`);
    return relayPage(c, tool.loginUrl, { ...fields, ...storageField() });
  }

  return new Hono()
    .get('/activities/:id/launch', (c) => {
      const person = byId(state.people, c.req.query('as'));
      const offered = state.activities.filter(({ courseId }) => courseId === person.courseId);
      const activity = byId(offered, c.req.param('id'));
      const { toolId, deploymentId, url: target } = activity;
      return begin(c, { tool: byId(state.tools, toolId), person, deploymentId, target, activity });
    })
    .get('/tools/:id/launch', (c) => {
      const person = byId(state.people, c.req.query('as'));
      const tool = byId(state.tools, c.req.param('id'));
      const deploymentId = c.req.query('deployment') ?? tool.deployments[0] ?? '';
      if (!isTeacher(person))
        throw new Refusal(403, 'learner', 'Only a teacher can add an activity.');
      if (!tool.pickerUrl || !tool.deployments.includes(deploymentId))
        throw new Refusal(404, 'not_found', 'This tool offers no activities here.');
      return begin(c, { tool, person, deploymentId, target: tool.pickerUrl });
    })
    .on(['GET', 'POST'], '/auth', async (c) => {
      const sent = parse(
        authRequest,
        c.req.method === 'GET' ? c.req.query() : await c.req.parseBody(),
      );
      const launch = hints.take(/^\{"launchid":"(\w+)"\}$/.exec(sent.lti_message_hint)?.[1]);
      if (!launch)
        throw new Refusal(400, 'invalid_request', 'The launch hint is unknown, or has been used.');
      if (!launch.tool.redirectUris.includes(sent.redirect_uri))
        throw new Refusal(400, 'invalid_request', 'The redirect_uri is not registered.');

      const answer = (fields: object) =>
        relayPage(c, sent.redirect_uri, { ...fields, state: sent.state });
      if (sent.client_id !== launch.tool.clientId) return answer({ error: 'unauthorized_client' });
      if (sent.login_hint !== launch.person.id) return answer({ error: 'access_denied' });
      const idToken = await sign({
        ...launchClaims(site, launch, sent.nonce),
        ...(!launch.activity && {
          [claim('message_type')]: 'LtiDeepLinkingRequest',
          [claim('deep_linking_settings', 'dl')]: deepLinking.settingsFor(launch),
        }),
      });
      return answer({ id_token: idToken, ...storageField() });
    });
}
