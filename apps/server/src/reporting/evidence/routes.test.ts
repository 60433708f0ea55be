import { expect, it } from 'vitest';
import { BASICS, findModule } from '../../../test/support/api';
import { openPack } from '../../../test/support/evidence';
import { startProgramme } from '../../../test/support/programme';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();
const { org, hire, assign, host, admin, at, runJobs } = await startProgramme(server);
const keeper = await hire({ name: 'Siân Ŵyn', department: '営業' });
const [leaver, idler, early] = [
  await hire({ name: '=Ada Reid' }),
  await hire({ name: 'Cal Roe' }),
  await hire({ name: 'Dee Fox' }),
];
await assign({
  training: [{ courseId: BASICS }],
  audience: 'people',
  memberIds: [keeper, leaver, idler, early].map(({ id }) => id),
  dueOn: '2061-03-31',
});
await keeper.passCourse(BASICS);
await host.members.deactivate(early.id);
at('2061-03-31T23:30Z');
await leaver.passCourse(BASICS);
await host.members.deactivate(leaver.id);
at('2062-03-08T10:00Z');
await runJobs();
await keeper.inModule('introduction', 2).pass();
const { cookie } = await org.leader();

async function download(query: string, Cookie = cookie()) {
  const reply = await fetch(`${server.url}/api/v1/organisation/evidence?${query}`, {
    headers: { Cookie },
  });
  return openPack(new Uint8Array(await reply.arrayBuffer()));
}
const outcomes = (rows: Record<string, string>[]) =>
  rows.map((row) => `${row.Name}: ${row.Outcome}`).sort();

it('holds leavers and earlier cycles, with a summary that matches its records', async () => {
  const pack = await download('from=2061-01-01&to=2099-01-01');
  expect(outcomes(pack.assignments)).toEqual([
    "'=Ada Reid: Completed late",
    'Cal Roe: Overdue',
    'Dee Fox: Ended before it was due',
    'Siân Ŵyn: Completed on time',
    'Siân Ŵyn: Not yet due',
  ]);
  expect([pack.modules.length, pack.certificates.length]).toEqual([13, 2]);
  for (const line of [
    '1 January 2061 to 8 March 2062',
    'training assigned 4',
    'have since left 1',
    'Modules passed 13',
    'Basics 2 ',
    'Basics 5 1 1 1 1 1',
    '営業 2 1 0 0 1 0',
    'not a statement of compliance',
  ]) {
    expect(pack.summary).toContain(line);
  }
  const [first] = Object.keys(pack.files).filter((name) =>
    name.startsWith('certificates/Certificate-Siân-Ŵyn'),
  );
  expect(await pack.textOf(first!)).toContain('Siân Ŵyn');
  expect(Object.keys(pack.files)).toHaveLength(7);

  const { module } = findModule('introduction');
  const version = pack.modules.find((row) => row.Module === module.title)!['Syllabus version'];
  expect(await pack.textOf('syllabus.pdf')).toContain(
    `${module.title} Version ${version}. Passed 3 times`,
  );
});

it('shows things as they stood at the end of the range, by local dates', async () => {
  const pack = await download('from=2061-03-01&to=2061-03-31&certificates=false');
  expect(outcomes(pack.assignments)).toEqual([
    "'=Ada Reid: Overdue",
    'Cal Roe: Overdue',
    'Dee Fox: Ended before it was due',
    'Siân Ŵyn: Completed on time',
  ]);
  expect([pack.modules.length, pack.certificates.length, Object.keys(pack.files).length]).toEqual([
    6, 1, 5,
  ]);
});

it('claims nothing for an organisation with no records, and refuses a range that is none', async () => {
  const pack = await download(
    'from=2061-01-01&to=2062-12-31',
    (await (await server.organisation()).leader()).cookie(),
  );
  expect([pack.assignments, pack.modules, pack.certificates]).toEqual([[], [], []]);
  expect(pack.summary).toContain('Nothing was assigned');
  for (const range of [
    'from=2061-02-02&to=2061-02-01',
    'from=2063-01-01&to=2063-01-02',
    'from=soon&to=2061-01-01',
  ]) {
    expect((await admin('GET', `/organisation/evidence?${range}`)).outcome).toBe(
      '400 INVALID_REQUEST',
    );
  }
});
