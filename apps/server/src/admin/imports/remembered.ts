import { randomUUID } from 'node:crypto';
import { and, desc, eq, notInArray, sql } from 'drizzle-orm';
import { auditEvent } from '../../platform/audit/record';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { keyedHash } from '../../platform/secrets/cipher';
import { aboutOrganisation } from '../../people/organisations/operations';
import type { Importer } from './batch-shape';
import { FIELDS, type Field } from './headings';
import { MEANINGS, type Meaning } from './status-words';
import { importChoices } from './tables';

/** Past this, an organisation's oldest choices are forgotten. */
const MOST_REMEMBERED = 500;

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type ChosenOrder = (typeof DATE_ORDERS)[number];
export const LEFT_OUT = 'left-out';

/** What can be chosen for each kind of question. */
export const ANSWERS = {
  heading: [...FIELDS, LEFT_OUT],
  status: MEANINGS,
  dates: DATE_ORDERS,
} as const;

type Stored = typeof importChoices.$inferSelect;
export type Choice = Pick<Stored, 'kind' | 'key' | 'label' | 'meaning'>;

export const headingKey = (heading: string): string => heading.toLowerCase();

/** It differs between organisations, and without the secret key a guess cannot be tested. */
export const statusKey = ({ settings }: Deps, organisationId: string, word: string): string =>
  keyedHash(settings.secretKey, 'import-status', `${organisationId}.${word}`).slice(0, 22);

const NEWEST_FIRST = [desc(importChoices.chosenAt), desc(sql`rowid`)];

export const listChoices = ({ database }: Deps, organisationId: string) =>
  database.orm
    .select()
    .from(importChoices)
    .where(eq(importChoices.organisationId, organisationId))
    .orderBy(...NEWEST_FIRST);

export async function readRemembered(deps: Deps, organisationId: string) {
  const all = await listChoices(deps, organisationId);
  const of = (wanted: Stored['kind']) => all.filter(({ kind }) => kind === wanted);
  return {
    headings: new Map(
      of('heading').map(({ key, meaning }) => [
        key,
        meaning === LEFT_OUT ? null : (meaning as Field),
      ]),
    ),
    statuses: new Map(of('status').map(({ key, meaning }) => [key, meaning as Meaning])),
    dateOrder: of('dates')[0]?.meaning as ChosenOrder | undefined,
  };
}

const audit = (deps: Deps, actor: Importer, type: string, details: Record<string, unknown>) =>
  auditEvent(deps, actor, { type, ...aboutOrganisation(actor.organisationId), details });

/** The changes that keep what was chosen for a list, for the lists that follow it. */
export function rememberChanges(deps: Deps, actor: Importer, choices: Choice[]): Change[] {
  if (choices.length === 0) return [];
  const { orm } = deps.database;
  const { organisationId } = actor;
  const chosenAt = deps.clock();
  const areTheirs = eq(importChoices.organisationId, organisationId);
  const newest = orm
    .select({ id: importChoices.id })
    .from(importChoices)
    .where(areTheirs)
    .orderBy(...NEWEST_FIRST)
    .limit(MOST_REMEMBERED);
  return [
    orm
      .insert(importChoices)
      .values(choices.map((choice) => ({ id: randomUUID(), organisationId, chosenAt, ...choice })))
      .onConflictDoUpdate({
        target: [importChoices.organisationId, importChoices.kind, importChoices.key],
        set: { meaning: sql`excluded.meaning`, chosenAt },
      }),
    orm.delete(importChoices).where(and(areTheirs, notInArray(importChoices.id, newest))),
    audit(deps, actor, 'import.choices-saved', { count: choices.length }),
  ];
}

async function requireChoice({ database }: Deps, organisationId: string, id: string) {
  const found = await database.orm
    .select()
    .from(importChoices)
    .where(and(eq(importChoices.id, id), eq(importChoices.organisationId, organisationId)))
    .get();
  if (!found) throw new ApiError('NOT_FOUND', 'No such choice is remembered.');
  return found;
}

export async function changeChoice(deps: Deps, actor: Importer, id: string, meaning: string) {
  const { kind, key, label } = await requireChoice(deps, actor.organisationId, id);
  if (!ANSWERS[kind].some((answer) => answer === meaning))
    throw new ApiError('INVALID_REQUEST', `meaning: Choose from ${ANSWERS[kind].join(', ')}.`);
  await deps.database.write(rememberChanges(deps, actor, [{ kind, key, label, meaning }]));
}

export async function forgetChoice(deps: Deps, actor: Importer, id: string) {
  const { kind } = await requireChoice(deps, actor.organisationId, id);
  await deps.database.write([
    deps.database.orm.delete(importChoices).where(eq(importChoices.id, id)),
    audit(deps, actor, 'import.choice-forgotten', { kind }),
  ]);
}
