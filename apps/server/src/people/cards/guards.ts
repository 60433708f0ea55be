import type { Access } from '../../platform/http/route';
import type { SessionActor } from '../sessions/actor';
import { signedIn, visitor } from '../sessions/guards';
import { cardActor, noteCardActivity, type CardActor } from './session';

/** For the few routes that learning needs. Every other guard treats a card as nobody. */
export const signedInOrCard: Access<SessionActor | CardActor> = {
  ...signedIn,
  async admit(c, deps) {
    const actor = await cardActor(c, deps);
    if (!actor) return signedIn.admit(c, deps);
    await visitor.admit(c, deps);
    const { session } = actor;
    const lastActiveAt = await noteCardActivity(deps, session.id, session.lastActiveAt);
    return { ...actor, session: { ...session, lastActiveAt } };
  },
};
