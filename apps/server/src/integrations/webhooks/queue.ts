import { randomBytes } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { SQLiteAsyncDialect } from 'drizzle-orm/sqlite-core';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { GROUPS_JSON } from '../../people/groups/membership';
import { externalIdOf } from '../../people/members/identities';
import type { Member } from '../../people/members/tables';
import { payloadCipher } from '../../platform/outbox/queue';
import type { EventData, EventType } from './events';
import { webhooks } from './tables';

export const laneOf = (webhookId: string) => `webhook:${webhookId}`;
export const newMessageId = () => `msg_${randomBytes(12).toString('hex')}`;

const field = (name: keyof QueuedEvent) => `(event.value ->> '$[0].${name}')`;
const messageId = `${field('id')} || substr(webhooks.id, 1, 8)`;

/** SQL finds the webhooks, so that an event costs no read. */
const forEachWebhook = `from json_each(?) as event
  join webhooks on webhooks.organisation_id = ${field('organisationId')} and webhooks.is_enabled
    and ${field('type')} in (select value from json_each(webhooks.events))
  left join members on members.id = ${field('memberId')}`;

const externalId = new SQLiteAsyncDialect().sqlToQuery(externalIdOf(sql`members.id`)).sql;

/** The time zone is not known here, so a span is kept until it is over in all of them. */
const absence = `json((select json_object('from', from_on, 'until', until_on) from absences
  where absences.member_id = members.id and ended_at is null
    and (until_on is null or until_on >= date(${field('at')} / 1000, 'unixepoch', '-12 hours'))))`;

const snapshot = `json_object('id', members.id, 'externalId', ${externalId}, 'absence', ${absence},
  'name', members.name, 'email', members.email, 'role', members.role, 'status', members.status,
  'staffNumber', members.staff_number, 'jobTitle', members.job_title, 'location', members.location,
  'startsOn', members.starts_on, 'endsOn', members.ends_on, 'language', members.language,
  'department', members.department, 'managerId', members.manager_id,
  'trains', json(iif(members.trains, 'true', 'false')), 'groups', json(${GROUPS_JSON}))`;

const STATEMENTS = [
  `insert into webhook_messages (id, webhook_id, member_id, type, at, data)
    select ${messageId}, webhooks.id, members.id, ${field('type')}, ${field('at')},
      json_insert(${field('data')}, '$.member', ${snapshot}) ${forEachWebhook}`,
  `insert into outbox (id, kind, lane, member_id, recipient, summary, payload, status, attempts,
      due_at, created_at)
    select ${messageId}, 'webhook', '${laneOf('')}' || webhooks.id, members.id, 'Webhook',
      ${field('type')}, ${field('payload')}, 'queued', 0, ${field('at')}, ${field('at')}
    ${forEachWebhook}`,
];

interface QueuedEvent {
  id: string;
  organisationId: string;
  memberId: string;
  type: EventType;
  at: number;
  data: object;
  payload: string;
}

/** The changes that tell an organisation's webhooks of an event. Write them together with it. */
export function queueWebhooks<Type extends EventType>(
  { clock, settings }: Deps,
  type: Type,
  { id: memberId, organisationId }: Pick<Member, 'id' | 'organisationId'>,
  ...[data]: Record<string, never> extends EventData<Type> ? [] : [EventData<Type>]
): Change[] {
  const event: QueuedEvent = {
    ...{ id: newMessageId(), organisationId, memberId, type, at: clock(), data: data ?? {} },
    payload: payloadCipher.encrypt(settings.secretKey, null),
  };
  return STATEMENTS.map((statement) => ({ statement, row: [event] }));
}

/** For members of one organisation. With many, it is worth first asking whether it has a webhook. */
export async function queueWebhooksForEach(
  deps: Deps,
  type: 'member.created' | 'member.updated' | 'member.deactivated' | 'member.reactivated',
  people: Pick<Member, 'id' | 'organisationId'>[],
): Promise<Change[]> {
  const theirs = eq(webhooks.organisationId, people[0]?.organisationId ?? '');
  if (people.length > 1 && (await deps.database.orm.$count(webhooks, theirs)) === 0) return [];
  return people.flatMap((member) => queueWebhooks(deps, type, member));
}
