import { DAY_MS } from '@cybershield/core';
import { PASSWORD } from '../../support/accounts';
import { CONNECTIONS } from '../../support/lti';
import { totpCode } from '../../support/visitor';
import { accepted } from '../../support/releases/sign-up';
import { deliverDue } from '../../support/deliver';
import { callerNamed, signInCallers, type Caller } from './callers';
import { fittingValues, idValues, type Values } from './known-values';
import { CANARY } from './leaks';
import { openSnapshot } from './snapshot';
import { startStage, type Stage } from './stage';
import { furnish } from './tenant';

/** The registration address of a connection that no LMS knows yet. */
async function unusedInvitation({ shop }: Stage, callers: Caller[]): Promise<string> {
  const admin = shop.visitor(callerNamed(callers, 'admin').headers);
  const { id } = await accepted(admin.post(CONNECTIONS, { name: 'New', kind: 'other' }));
  return (await accepted(admin.post(`${CONNECTIONS}/${id}/invitation`))).url;
}

/** Two organisations on one server: `ours`, which the callers are in, and `theirs`. */
export async function buildWorld() {
  const stage = await startStage();
  const { shop } = stage;
  const snapshot = openSnapshot(shop.deps.settings.databaseUrl);

  /** Notes the ids of the rows that some work adds. */
  async function noting<Result>(owned: Record<string, string[]>, work: () => Promise<Result>) {
    const before = new Set(Object.values(snapshot.ids()).flat());
    const result = await work();
    await deliverDue(shop.deps);
    for (const [table, ids] of Object.entries(snapshot.ids()))
      (owned[table] ??= []).push(...ids.filter((id) => !before.has(id)));
    return result;
  }

  const [ourIds, theirIds]: [Record<string, string[]>, Record<string, string[]>] = [{}, {}];
  const theirs = await noting(theirIds, () => furnish(stage, CANARY));
  const ours = await noting(ourIds, () => furnish(stage, 'Finch'));
  // By now a refresher is due.
  shop.wait(15 * DAY_MS);
  await noting(theirIds, async () => {
    await theirs.employee.signedIn();
    const headers = { Authorization: `Bearer ${await theirs.learner.getToken()}` };
    await shop.visitor(headers).post('/me/refreshers');
  });
  const callers = await noting(ourIds, () => signInCallers(stage, ours));
  const fitting = await noting(ourIds, () => fittingValues(stage, ours, callers));

  const invitation = await noting(ourIds, () => unusedInvitation(stage, callers));

  // Every code that was used in signing in is now old.
  shop.wait(60_000);
  // Otherwise each call would mark its session as active, which would then have to be undone.
  for (const { headers } of callers) await shop.visitor(headers).post('/session/activity');
  const keptAt = shop.deps.clock();
  const atStripe = structuredClone(shop.stripe.state);
  const restore = snapshot.keep();
  const ourValues: Values = { ...idValues(ourIds), ...ours.values, ...fitting.values };
  const theirValues: Values = { ...idValues(theirIds), ...theirs.values };

  let restoredAt = snapshot.version();
  function reset() {
    if (snapshot.version() !== restoredAt) restore();
    restoredAt = snapshot.version();
    Object.assign(shop.stripe.state, structuredClone(atStripe));
    shop.wait(keptAt - shop.deps.clock());
  }
  reset();

  /** The values that fit each field of an operation, when this caller sends it. */
  const knownTo =
    ({ account }: Caller, operationId: string) =>
    (name: string) => {
      const own = ourValues[`${operationId}.${name}`];
      if (own || name !== 'code') return own ?? ourValues[name];
      const isNew = operationId === 'confirmMfaEnrolment';
      return account && [totpCode(isNew ? fitting.enrolmentSecret : account.totpSecret, keptAt)];
    };

  return {
    ...{ ...stage, ours, theirs, callers, theirValues, snapshot, invitation, knownTo, reset },
    /** What the log must never hold. Each is known by its end, whatever surrounds it. */
    secrets: [
      ...[
        PASSWORD,
        fitting.enrolmentSecret,
        shop.deps.settings.secretKey,
        shop.stripeAccess.secretKey,
      ],
      ...callers.flatMap(({ headers, account }) => [
        headers.Cookie,
        headers.Authorization,
        account?.totpSecret,
      ]),
      ...Object.entries(fitting.values).flatMap(([name, values]) =>
        name.endsWith('token') ? values : [],
      ),
      invitation,
    ].flatMap((secret) => (typeof secret === 'string' ? secret.slice(-20) : [])),
    theirIds: Object.values(theirIds).flat(),
    async stop() {
      snapshot.close();
      await stage.stop();
    },
  };
}

export type World = Awaited<ReturnType<typeof buildWorld>>;
