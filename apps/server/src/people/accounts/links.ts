import { randomUUID } from 'node:crypto';
import { HOUR_MS } from '@cybershield/core';
import { and, eq, exists, gt, isNull } from 'drizzle-orm';
import { precondition } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { defineSeal } from '../tokens/seal';
import { findById } from './find';
import { links, type Link } from './tables';

const KINDS: Record<Link['purpose'], { page: string; lastsMs: number }> = {
  'verify-email': { page: '/verification-success', lastsMs: 24 * HOUR_MS },
  'reset-password': { page: '/reset-password', lastsMs: HOUR_MS },
};

const REFUSALS = {
  LINK_INVALID: 'This link is incomplete or has been altered.',
  LINK_USED: 'This link has already been used.',
  LINK_EXPIRED: 'This link has expired.',
};
export const linkRefusal = (code: keyof typeof REFUSALS) => new ApiError(code, REFUSALS[code]);

/** Who wants a link, and the page that they were on their way to. */
export interface LinkRequest {
  email: string;
  redirectTo?: string;
}

const sealFor = (purpose: Link['purpose']) => defineSeal<string>(`link.${purpose}`);

/** A link to e-mail, and the change that makes it work. It carries no name or address. */
export function createLink(
  { database, clock, settings }: Deps,
  accountId: string,
  purpose: Link['purpose'],
  { redirectTo, lastsMs = KINDS[purpose].lastsMs }: { redirectTo?: string; lastsMs?: number } = {},
): { url: string; change: Change } {
  const id = randomUUID();
  const { page } = KINDS[purpose];
  const token = sealFor(purpose).seal(settings.secretKey, id);
  const query = new URLSearchParams({ token, ...(redirectTo && { redirectTo }) });
  const row = { id, accountId, purpose, expiresAt: clock() + lastsMs };
  return {
    url: `${settings.baseUrl}${page}?${query.toString()}`,
    change: database.orm.insert(links).values(row),
  };
}

const isUsable = ({ clock }: Deps) => and(isNull(links.usedAt), gt(links.expiresAt, clock()));

/** Finds whose link this is, changing nothing. Writing `use` is what uses it up. */
export async function requireLink(deps: Deps, purpose: Link['purpose'], token: string) {
  const { database, clock, settings } = deps;
  const { orm } = database;
  const id = sealFor(purpose).open(settings.secretKey, token);
  if (!id) throw linkRefusal('LINK_INVALID');
  const link = await orm.select().from(links).where(eq(links.id, id)).get();
  if (link?.usedAt) throw linkRefusal('LINK_USED');
  const user = link && link.expiresAt > clock() && (await findById(deps, link.accountId));
  if (!user) throw linkRefusal('LINK_EXPIRED');

  const stillUsable = orm
    .select()
    .from(links)
    .where(and(eq(links.id, id), isUsable(deps)));
  const use = [
    precondition(database, exists(stillUsable)),
    orm.update(links).set({ usedAt: clock() }).where(eq(links.id, id)),
  ];
  return { ...user, use };
}

/** Ends every link that an account still has, as when its password changes. */
export const expireLinks = (deps: Deps, accountId: string): Change =>
  deps.database.orm
    .update(links)
    .set({ expiresAt: deps.clock() })
    .where(and(eq(links.accountId, accountId), isUsable(deps)));
