import { randomUUID } from 'node:crypto';
import { splitName } from '@cybershield/core';
import { and, eq } from 'drizzle-orm';
import { hashesOf, newFullCode } from '../src/people/cards/code';
import { signInCards } from '../src/people/cards/tables';
import { withLabelKeys } from '../src/people/members/labels';
import { members } from '../src/people/members/tables';
import type { Deps } from '../src/platform/deps';
import { SAMPLE_ORGANISATION, staffRecord } from './staff';

export const CARD_HOLDER = 'Carys Owen';
/** They have no address. Only the first has a card, so that the sample manager has some to print. */
const SITE_STAFF = [CARD_HOLDER, 'Marek Nowak', 'Blessing Eze'];
const MANAGER = 'Hannah Brightwell';

const findWhere = ({ database: { orm } }: Deps, field: 'email' | 'name', value: string) =>
  orm
    .select()
    .from(members)
    .where(and(eq(members.organisationId, SAMPLE_ORGANISATION.id), eq(members[field], value)))
    .get();

export async function seedSiteStaff(deps: Deps): Promise<void> {
  const { orm, write } = deps.database;
  const manager = await findWhere(deps, 'email', staffRecord(MANAGER).email);
  const rows = SITE_STAFF.map((name, index) => {
    const { firstName: givenName, lastName: familyName } = splitName(name);
    return withLabelKeys({
      ...{ id: randomUUID(), organisationId: SAMPLE_ORGANISATION.id, createdAt: deps.clock() },
      ...{ role: 'employee' as const, status: 'active' as const, name, givenName, familyName },
      ...{ staffNumber: `F-${101 + index}`, jobTitle: 'Facilities assistant' },
      ...{ department: manager?.department, managerId: manager?.id },
    });
  });
  await write([orm.insert(members).values(rows)]);
}

/** The sample card's code. A card that someone has printed in its place is left alone. */
export async function prepareCard(deps: Deps, kept: string): Promise<string | null> {
  const { orm, write } = deps.database;
  const holder = await findWhere(deps, 'name', CARD_HOLDER);
  if (!holder || holder.accountId) return null;
  const card = await orm
    .select()
    .from(signInCards)
    .where(eq(signInCards.memberId, holder.id))
    .get();
  if (card) return card.codeHash === hashesOf(deps, kept).codeHash ? kept : null;
  const code = newFullCode();
  const issued = { issuedAt: deps.clock(), issuedBy: holder.managerId };
  await write([
    orm
      .insert(signInCards)
      .values({ id: randomUUID(), memberId: holder.id, ...hashesOf(deps, code), ...issued }),
  ]);
  return code;
}
