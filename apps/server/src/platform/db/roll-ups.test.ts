import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { repairRequirements } from '../../programme/assignments/repair';
import { BASICS, COURSES } from '../../../test/support/api';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();

/** Each copy or running total that a trigger keeps, and the same worked out from its source. */
const ROLL_UPS = {
  progress: [
    'select id, modules_done, coalesce(courses_begun, 0), coalesce(courses_done, 0), last_learned_at / 60000 from members',
    `select id, sum(completed_modules), count(started_at), count(completed_at), max(last_active_at) / 60000
      from members left join course_summaries on member_id = id group by id`,
  ],
  signIns: [
    'select id, last_sign_in_at from members',
    `select m.id, a.last_sign_in_at from members m left join accounts a on a.id = account_id and status = 'active'`,
  ],
  headcounts: [
    'select * from headcounts where people > 0',
    `select organisation_id, count(*), sum(role = 'admin') from members where status <> 'deactivated' group by 1`,
  ],
  loneAccounts: [
    'select * from lone_accounts',
    `select id from accounts except select account_id from members where status = 'active'`,
  ],
  requirementHolders: [
    'select id, member_name, department, manager_id from duties where member_id is not null',
    'select d.id, name, m.department, m.manager_id from duties d join members m on m.id = member_id',
  ],
  movements: [
    'select * from duty_movements where assigned or completed or overdue',
    `select assignment_id, at, sum(assigned) a, sum(completed) c, sum(overdue) o
      from duty_steps group by 1, 2 having a or c or o`,
  ],
};

async function rowsOf(query: string) {
  const rows = await server.deps.database.orm.values(sql.raw(query));
  return rows.map((row) => JSON.stringify(Array.from(row))).sort();
}

it('keeps every roll-up equal to a recount, whatever happens to people', async () => {
  const org = await server.organisation();
  const [admin, manager] = [await org.leader(), await org.leader('manager')];
  const learners = Array.from({ length: 8 }, () => org.learner());
  for (const learner of learners) await learner.getToken();
  const ids = await Promise.all(learners.map(async (each) => (await org.memberOf(each)).id));
  const accounts = [await org.account(), await org.account(), await org.account()];
  ids.push(...accounts.map(({ member }) => member.id));
  const { modules } = COURSES[0]!;
  const assign = (moduleIds?: string[]) =>
    admin.post('/organisation/assignments', {
      ...{ training: [{ courseId: BASICS, moduleIds }], audience: 'everyone', days: 14 },
    });
  expect((await assign([modules[0]!.id])).status).toBe(200);

  const edit = (n: number, body: object) => admin.call('PATCH', `/members/${ids[n]}`, body);
  const learn = (n: number) => learners[n % learners.length]!.inModule(modules[0]!.id).pass();
  const moves: ((n: number) => Promise<unknown>)[] = [
    ...[learn, learn, learn],
    (n) => accounts[n % accounts.length]!.signedIn(),
    (n) => edit(n, { department: `Team ${n % 3}`, managerId: n % 2 ? manager.id : null }),
    (n) => edit(n, { firstName: 'Jo', lastName: `Park ${n}`, role: n % 2 ? 'admin' : 'manager' }),
    ...['deactivate', 'reactivate', 'reactivate', 'reset-progress'].map(
      (action) => (n: number) => admin.act(action, [ids[n]!]),
    ),
    (n) => (n % 3 ? repairRequirements(server.deps) : admin.act('delete', [ids[n]!])),
    (n) => admin.post(`/members/${ids[n]}/merge`, { duplicateId: ids[(n + 1) % ids.length] }),
    (n) => assign(n % 2 ? undefined : [modules[n % modules.length]!.id]),
  ];
  const steps = fc.tuple(fc.nat(moves.length - 1), fc.nat(ids.length - 1));
  for (const [move, n] of fc.sample(fc.noBias(steps), { seed: 10, numRuns: 90 })) {
    server.wait(61_000);
    // Some moves are refused, such as learning once deactivated, which must change nothing.
    await moves[move]!(n).catch(() => undefined);
    for (const [name, [kept, counted]] of Object.entries(ROLL_UPS)) {
      expect(await rowsOf(kept!), `${name} after move ${move}`).toEqual(await rowsOf(counted!));
    }
  }

  const happened = (await rowsOf('select distinct type from audit_events')).join();
  const kinds = 'completed reset changed deactivated reactivated deleted merged';
  for (const kind of kinds.split(' ')) expect(happened).toContain(`.${kind}`);
});
