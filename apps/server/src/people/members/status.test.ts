import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { newcomer, PASSWORD } from '../../../test/support/accounts';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();
const org = await server.organisation();
const admin = await org.leader();
const read = async (id: string) => (await admin.get(`/members/${id}`)).body.member;

it('brings an invited person back invited, and their link works only while they are here', async () => {
  const person = newcomer();
  const { id } = (await admin.post('/members', person)).body;
  const [{ token }] = await server.mailTo(person.email);
  const accept = () =>
    server.visitor().post('/auth/accept-invitation', { token, password: PASSWORD });
  await admin.act('deactivate', [id]);
  expect((await accept()).outcome).toMatch('LINK_EXPIRED');
  await admin.act('reactivate', [id]);
  expect(await read(id)).toMatchObject({ status: 'invited' });
  expect((await accept()).status).toBe(200);

  await admin.act('deactivate', [id]);
  await admin.act('reactivate', [id]);
  expect(await read(id)).toMatchObject({ status: 'active', isVerified: true });
});

it('gives a returning manager their team, but for those who have had another', async () => {
  const [boss, other] = [await org.leader('manager'), await org.leader('manager')];
  const team = [await org.account(), await org.account(), await org.account()];
  const [waits, moves, drifts] = team.map(({ member }) => member.id) as [string, string, string];
  await admin.act('assign', [waits, moves, drifts], { managerId: boss.id });
  await admin.act('deactivate', [boss.id]);
  expect((await read(waits)).manager).toBeNull();
  await admin.act('assign', [moves, drifts], { managerId: other.id });
  await admin.act('unlink', [drifts]);
  await admin.act('reactivate', [boss.id]);
  const managers = await Promise.all([waits, moves, drifts].map(read));
  expect(managers.map(({ manager }) => manager?.id)).toEqual([boss.id, other.id, undefined]);

  await admin.act('deactivate', [boss.id]);
  await admin.post(`/members/${other.id}/merge`, { duplicateId: boss.id });
  expect((await read(waits)).manager.id).toBe(other.id);
  await admin.act('deactivate', [other.id]);
  expect(await admin.act('delete', [other.id])).toEqual(['ok']);
});

it('says whose change was saved when the disk fills part way through a selection', async () => {
  const { orm } = server.deps.database;
  const people = [await org.account(), await org.account(), await org.account()];
  const ids = people.map(({ member }) => member.id);
  await orm.run(
    sql.raw(`create trigger needs_room after update on members when new.id = '${ids[1]}'
    begin insert into facts values (random(), zeroblob(50000000)); end`),
  );
  const { page_count } = await orm.get<{ page_count: number }>(sql`pragma page_count`);
  await orm.run(sql.raw(`pragma max_page_count = ${page_count + 2000}`));
  const outcomes = await admin.act('deactivate', ids);
  await orm.run(sql`pragma max_page_count = 1000000`);
  await orm.run(sql`drop trigger needs_room`);
  expect(outcomes).toEqual(['ok', 'STORAGE_FULL', 'STORAGE_FULL']);
  expect((await Promise.all(ids.map(read))).map(({ status }) => status)).toEqual([
    'deactivated',
    'active',
    'active',
  ]);
});
