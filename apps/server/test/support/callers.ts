import type { AccountOptions } from './accounts';
import { cardHolder } from './cards';
import { makePackage } from './scorm';
import type { TestOrganisation, TestServer } from './server';

/** Every kind of caller, for an organisation. Each is the headers that it sends. */
export async function everyCaller(server: TestServer, org: TestOrganisation) {
  const elsewhere = await server.organisation();
  async function session(options: AccountOptions, giveCode?: boolean, home = org) {
    const browser = await (await home.account(options)).signedIn({ giveCode });
    return { Cookie: browser.cookie() };
  }
  const bearer = (secret: string) => ({ Authorization: `Bearer ${secret}` });

  const admin = await session({ role: 'admin' });
  const { token } = (await server.visitor(admin).post('/session/learner-token')).body;
  const { settings } = await makePackage(server.url, {
    ...server.visitor(admin),
    cookie: () => admin.Cookie,
  });
  return {
    nobody: {},
    user: await session({ role: 'user' }),
    employee: await session({ role: 'employee' }),
    manager: await session({ role: 'manager' }),
    viewer: await session({ role: 'viewer' }),
    admin,
    quinl: await session({ role: 'quinl' }),
    otherAdmin: await session({ role: 'admin' }, true, elsewhere),
    adminBeforeCode: await session({ role: 'admin' }, false),
    viewerBeforeCode: await session({ role: 'viewer' }, false),
    quinlBeforeCode: await session({ role: 'quinl' }, false),
    adminNotEnrolled: await session({ role: 'admin', enrolled: false }),
    viewerNotEnrolled: await session({ role: 'viewer', enrolled: false }),
    awaitingConsent: await session({ role: 'admin', consented: false }),
    awaitingReset: await session({ role: 'admin', mustResetPassword: true }),
    // An admin's, to show that a card carries no role.
    card: {
      Cookie: (await (await cardHolder(server, org.id, { role: 'admin' })).signedIn()).cookie(),
    },
    // An admin's own, to show that a learner token carries no role.
    learnerToken: bearer(token),
    apiKey: bearer(org.key.secret),
    scormPackage: { ...bearer(settings.credential), Origin: settings.origin },
  };
}

export type Caller = keyof Awaited<ReturnType<typeof everyCaller>>;
