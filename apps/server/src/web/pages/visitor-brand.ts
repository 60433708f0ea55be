import { findPublicBrand } from '../../people/branding/find';
import type { Deps } from '../../platform/deps';
import type { RequestContext } from '../../platform/http/context';
import { organisationInviting } from '../../people/invitations/send';
import { cardActor } from '../../people/cards/session';
import { sessionActor } from '../../people/sessions/actor';
import type { WebPage } from './bundle';

/** The brand that a document shows from its first paint: by its address, or by who is logged in. */
export async function visitorBrand(c: RequestContext, deps: Deps, { brandFrom }: WebPage) {
  if (!brandFrom) return null;
  const { org, token } = c.req.query();
  const byAddress = async () => (token && (await organisationInviting(deps, token))) || org;
  const bySession = async () =>
    ((await cardActor(c, deps)) ?? (await sessionActor(c, deps)))?.member?.organisationId;
  const id = brandFrom === 'address' ? await byAddress() : await bySession();
  return findPublicBrand(deps, id ?? (await (brandFrom === 'address' ? bySession() : byAddress())));
}
