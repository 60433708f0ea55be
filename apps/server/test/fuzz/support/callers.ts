import type { TestAccount } from '../../support/accounts';
import { launchBrowser } from '../../support/lms-browser';
import type { Stage } from './stage';
import type { Tenant } from './tenant';

export interface Caller {
  name: string;
  /** The OpenAPI security scheme that it holds, if any. */
  scheme?: string;
  headers: Record<string, string>;
  account?: TestAccount;
  /** Part-way through signing in, and so tried only where no other session gets in. */
  isUnfinished?: boolean;
  /** The one operation that they are there for. */
  onlyFor?: string;
}

export const NOBODY: Caller = { name: 'nobody', headers: {} };

export const callerNamed = (callers: Caller[], who: string) =>
  callers.find(({ name }) => name === who)!;

/** Someone of every kind, each inside one organisation or none, but for the provider's quinl. */
export async function signInCallers({ shop, lms }: Stage, tenant: Tenant): Promise<Caller[]> {
  async function session(name: string, account: TestAccount, giveCode?: boolean) {
    const headers = { Cookie: (await account.signedIn({ giveCode })).cookie() };
    return { name, scheme: 'session', headers, account };
  }
  const unfinished = async (name: string, options: Parameters<Tenant['hire']>[1]) => ({
    ...(await session(name, await tenant.hire(name, options), false)),
    isUnfinished: true,
  });
  const bearer = (name: string, scheme: string, secret: string, more = {}) => ({
    ...{ name, scheme },
    headers: { Authorization: `Bearer ${secret}`, ...more },
  });
  const { activity, tool, teacher, student, scorm } = tenant;
  const passFrom = async (url: string) => (await launchBrowser().follow(url)).data.pass;

  const alone = await shop.account({
    role: 'admin',
    organisationId: (await shop.organisation()).id,
  });

  return [
    await session('admin', tenant.admin, true),
    await session('manager', tenant.manager),
    await session('viewer', await tenant.hire('viewer', { role: 'viewer' }), true),
    await session('user', await shop.account()),
    await session('quinl', await shop.account({ role: 'quinl' })),
    { ...(await session('last member', alone)), onlyFor: 'eraseOrganisation' },
    await unfinished('uncoded', { role: 'admin' }),
    await unfinished('unreset', { role: 'employee', mustResetPassword: true }),
    bearer('key', 'apiKey', tenant.key.secret),
    bearer('learner', 'learnerToken', await tenant.learner.getToken()),
    bearer('package', 'scormPackage', scorm.credential, { Origin: scorm.origin }),
    bearer('student', 'ltiPass', await passFrom(lms.urls.launch(activity, student))),
    bearer('teacher', 'ltiPass', await passFrom(lms.urls.launch(activity, teacher))),
    bearer('picker', 'ltiPass', await passFrom(lms.urls.picker(tool, teacher))),
  ];
}
