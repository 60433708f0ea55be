import { randomBytes } from 'node:crypto';
import type { Change } from '../../../platform/db/writer';
import type { Deps } from '../../../platform/deps';
import { ltiEvents } from '../tables';

export type LtiEvent = Pick<
  typeof ltiEvents.$inferInsert,
  'kind' | 'memberId' | 'problem' | 'detail'
>;

/** Short enough to read out over the phone. */
export const newReference = (): string =>
  randomBytes(4).toString('hex').toUpperCase().replace(/^.{4}/, '$&-');

export const eventChange = (
  { database, clock }: Deps,
  connectionId: string,
  event: LtiEvent,
  reference = newReference(),
): Change =>
  database.orm.insert(ltiEvents).values({ ...event, connectionId, reference, at: clock() });
