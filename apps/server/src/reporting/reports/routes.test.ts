import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { unescapeCell } from '../../platform/exports/csv';
import { BASICS } from '../../../test/support/api';
import { startProgramme } from '../../../test/support/programme';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();
const { org, hire, assign, admin, host, at } = await startProgramme(server);
const boss = await org.account({ role: 'manager' });
const managerId = boss.member.id;
const FORMULA = '=1+1 Siân, "Ŵ"';
const [prompt, late] = [
  await hire({ department: 'IT', managerId }),
  await hire({ department: 'it' }),
];
await hire({ name: FORMULA, department: '@Sales', managerId });
const leaver = await hire();
await assign({ dueOn: '2061-03-11' });

const first = prompt.inModule('introduction');
await first.send(await first.allButLast(2));
const retake = await first.startQuiz();
for (const answer of retake) await first.send(answer);
at('2061-03-15T10:00Z');
const last = await late.inModule('introduction').allButLast();
for (let times = 0; times < 2; times += 1)
  await late.inModule('introduction').send(last, 'one-action');
at('2061-03-22T10:00Z');
await host.members.deactivate(leaver.id);
await (await hire({ department: 'IT' })).inModule('introduction').finishLesson();
await hire({ department: 'IT' });
at('2061-03-27T10:00Z');

const manager = await boss.signedIn();
const report = async (path: string) => (await admin('GET', `/reports/${path}`)).body;
const csv = async (query: string) =>
  Papa.parse<string[]>(await report(`csv?${query}`), { skipEmptyLines: true }).data;

it('gives each duty one status, and leads from every count to its people', async () => {
  const totals = { assigned: 7, onTime: 1, late: 1, overdue: 3, inProgress: 1, notStarted: 1 };
  const STATUSES = {
    'on-time': 'onTime',
    late: 'late',
    overdue: 'overdue',
    'in-progress': 'inProgress',
    'not-started': 'notStarted',
  };
  for (const [by, filter, size] of [
    ['department', 'department', 3],
    ['manager', 'managerId', 2],
    ['course', 'courseId', 1],
  ] as const) {
    const breakdown = await report(`breakdown?by=${by}`);
    expect([breakdown.totals, breakdown.groups.length]).toEqual([{ ...totals, away: 0 }, size]);
    for (const { key, counts } of breakdown.groups) {
      for (const [status, field] of Object.entries(STATUSES)) {
        const { total } = await report(`people?${new URLSearchParams({ [filter]: key, status })}`);
        expect(total, `${key} ${status}`).toBe(counts[field]);
      }
    }
  }
});

it('shows how things stood each week, with those who have since left', async () => {
  expect((await report('trend?weeks=3')).points).toEqual([
    { day: '2061-03-06', assigned: 0, completed: 0, overdue: 0 },
    { day: '2061-03-13', assigned: 6, completed: 1, overdue: 5 },
    { day: '2061-03-20', assigned: 6, completed: 2, overdue: 4 },
    { day: '2061-03-27', assigned: 7, completed: 2, overdue: 3 },
  ]);
});

it('scores first attempts alone, each once', async () => {
  const { topics, questions } = await report(`scores?courseId=${BASICS}`);
  const asked = 2 * retake.length;
  expect(topics).toMatchObject([
    {
      moduleId: 'introduction',
      attempts: 2,
      passed: 1,
      averageScore: Math.round(((asked - 2) * 100) / asked),
    },
  ]);
  expect(questions).toMatchObject([{ missed: 1 }, { missed: 1 }]);
});

it('shows a manager their own team, whatever the filter, and another organisation nothing', async () => {
  const get = async (path: string) => (await manager.get(`/reports/${path}`)).body;
  expect((await get('breakdown')).totals).toMatchObject({ assigned: 2, onTime: 1, overdue: 1 });
  expect((await get('people?managerId=none')).total).toBe(0);
  expect((await get('scores')).topics).toMatchObject([{ attempts: 1, passed: 0 }]);
  expect((await get('trend')).points.at(-1).assigned).toBe(2);
  for (const name of ['people', 'progress'])
    expect((await get(`csv?report=${name}`)).trim().split('\r\n')).toHaveLength(3);
  expect(
    (await manager.post('/team/reminders', { memberIds: [boss.member.id] })).body.reminded,
  ).toBe(0);

  const outsider = await (await server.organisation()).leader();
  expect((await outsider.get('/reports/people')).body.total).toBe(0);
  expect((await outsider.get('/reports/scores')).body).toEqual({
    topics: [],
    questions: [],
    countedAt: null,
  });
});

it('exports each table so that Excel keeps accents and runs nothing', async () => {
  const [, row] = await csv('report=people&department=@Sales');
  expect(row!.slice(0, 6)).toEqual([
    `'${FORMULA}`,
    expect.any(String),
    "'@Sales",
    boss.member.name,
    expect.any(String),
    'Overdue',
  ]);
  expect(unescapeCell(row![0]!)).toBe(FORMULA);
  const bytes = await fetch(`${server.url}/api/v1/reports/csv?report=breakdown`, {
    headers: { Cookie: manager.cookie() },
  });
  expect([...new Uint8Array(await bytes.arrayBuffer()).slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);

  expect((await csv('report=breakdown&by=course'))[1]!.slice(1)).toEqual([
    '7',
    '1',
    '1',
    '3',
    '1',
    '1',
    '0',
  ]);
  expect((await csv('report=trend&weeks=1')).at(-1)).toEqual(['2061-03-27', '7', '2', '3']);
  expect([(await csv('report=topics')).length, (await csv('report=questions')).length]).toEqual([
    2, 3,
  ]);
  const [headings, ...progress] = await csv('report=progress');
  expect(headings).toHaveLength(5 + 22 + 1);
  expect(progress.flatMap((cells) => cells[5] || []).sort()).toEqual(['2061-03-07', '2061-03-15']);
});
