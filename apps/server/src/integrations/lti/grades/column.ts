import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Deps } from '../../../platform/deps';
import { exclusively } from '../../../platform/limits/exclusively';
import { SCOPE } from '../claims';
import { isWebAddress } from '../connections/fields';
import { readReply, refusalBy } from '../platform/call';
import { readPages, serviceOf } from '../platform/services';
import { ltiActivities, type Activity, type Registered } from '../tables';
import { NO_COLUMN } from './queue';
import { FULL_MARKS } from './score';

const LINE_ITEM = 'application/vnd.ims.lis.v2.lineitem+json';
const columnSchema = z.object({
  id: z.string().refine(isWebAddress),
  resourceLinkId: z.unknown().optional(),
});

async function findOrMake(deps: Deps, connection: Registered, activity: Activity, listUrl: string) {
  const { resourceLinkId, title } = activity;
  const service = serviceOf(deps, connection, SCOPE.lineItem);
  const url = new URL(listUrl);
  url.searchParams.set('resource_link_id', resourceLinkId);
  const pages = await readPages(deps, service, {
    url: url.href,
    mediaType: 'application/vnd.ims.lis.v2.lineitemcontainer+json',
    schema: z.array(columnSchema),
    ifRefused: 'COLUMN_MISSING',
  });
  const found = pages.flat().find((column) => String(column.resourceLinkId) === resourceLinkId);
  if (found) return found.id;
  const answer = await service(listUrl, {
    headers: { 'Content-Type': LINE_ITEM, Accept: LINE_ITEM },
    body: JSON.stringify({ label: title, scoreMaximum: FULL_MARKS, resourceLinkId }),
  });
  // Canvas's answer for a link that has no assignment.
  if (answer.status === 412) return null;
  if (!answer.ok) throw refusalBy(deps, answer, 'COLUMN_MISSING');
  return readReply(answer, columnSchema).id;
}

/** The address of an activity's column, which is made if the LMS leaves that to the tool. Null if it is ungraded. */
export async function columnOf(
  deps: Deps,
  connection: Registered,
  known: Activity,
): Promise<string | null> {
  if (known.lineItemUrl) return known.lineItemUrl;
  const { orm, write } = deps.database;
  const row = eq(ltiActivities.id, known.id);
  return exclusively(deps, `column ${known.id}`, async () => {
    const activity = await orm.select().from(ltiActivities).where(row).get();
    if (activity?.lineItemUrl) return activity.lineItemUrl;
    if (!activity?.lineItemsUrl) return null;
    const lineItemUrl = await findOrMake(deps, connection, activity, activity.lineItemsUrl);
    const outcome = lineItemUrl ? { lineItemUrl } : { ...NO_COLUMN, refusesColumn: true };
    await write([orm.update(ltiActivities).set(outcome).where(row)]);
    return lineItemUrl;
  });
}
