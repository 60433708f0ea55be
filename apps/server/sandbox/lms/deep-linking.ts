import { Hono } from 'hono';
import { html } from 'hono/html';
import { z } from 'zod';
import { column } from './grades';
import type { Keys } from './keys';
import { framedPage } from './layout';
import { webAddress } from './registration';
import type { Site } from './site';
import { parse, randomId, Refusal } from './state';
import { createTickets } from './tickets';
import { claim, SCOPE } from './vocabulary';
import type { Launch } from './launch-claims';

const item = z.object({
  type: z.literal('ltiResourceLink'),
  title: z.string().optional(),
  url: webAddress.optional(),
  custom: z.record(z.string(), z.string()).optional(),
  lineItem: column.optional(),
});

/** Asks a tool for activities, and takes its signed reply. */
export function createDeepLinking(site: Site, keys: Keys) {
  const requests = createTickets<Launch & { data: string; most: number }>(site.now, 3600);

  function settingsFor(launch: Launch) {
    const { acceptsMultiple } = site.state.switches;
    const data = randomId();
    const key = requests.issue({ ...launch, data, most: acceptsMultiple ? 100 : 1 });
    return {
      // As in Moodle, the address holds a secret, and an "&" that the tool's form must escape.
      deep_link_return_url: `${site.url}/picked?course=${launch.person.courseId}&sesskey=${key}`,
      accept_types: ['ltiResourceLink'],
      accept_presentation_document_targets: ['iframe', 'window'],
      accept_multiple: acceptsMultiple,
      auto_create: true,
      data,
    };
  }

  const app = new Hono().post('/picked', async (c) => {
    const request = requests.take(c.req.query('sesskey'));
    if (!request)
      throw new Refusal(400, 'invalid_request', 'This choice has been made, or is out of date.');
    const { tool, person, deploymentId } = request;
    const { JWT } = parse(z.object({ JWT: z.string() }), await c.req.parseBody());
    const reply = await keys.verify(tool, JWT, site.platform.issuer);
    const expected = z.object({
      nonce: z.string().min(1),
      [claim('message_type')]: z.literal('LtiDeepLinkingResponse'),
      [claim('version')]: z.literal('1.3.0'),
      [claim('deployment_id')]: z.literal(deploymentId),
      [claim('data', 'dl')]: z.literal(request.data),
    });
    parse(expected, reply);
    const items = parse(z.array(item).max(request.most), reply[claim('content_items', 'dl')] ?? []);
    const { origin } = new URL(tool.targetUrl);
    if (items.some(({ url }) => url && new URL(url).origin !== origin))
      throw new Refusal(400, 'invalid_request', "An item's address is not the tool's.");

    const isGraded = tool.scopes.includes(SCOPE.scores);
    for (const { lineItem, ...details } of items) {
      const course = site.courseOf(person);
      site.addActivity(course, tool, { ...details, deploymentId }, isGraded ? lineItem : undefined);
    }
    return framedPage(c, {
      title: 'Choice received',
      body: html`<p>Activities added: ${items.length}.</p>
        <a target="_top" href="/lms/course?as=${person.id}">Back to the course</a>`,
      script: 'document.links[0].click();',
    });
  });

  return { app, settingsFor };
}
export type DeepLinking = ReturnType<typeof createDeepLinking>;
