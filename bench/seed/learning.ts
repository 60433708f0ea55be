import { BASICS } from '../../apps/server/test/support/api';
import { DAY_MS, NEW_ID, type Seeding } from './seeding';
import { TEMPLATES } from './templates';

const YEAR_MS = 365 * DAY_MS;
const json = (value: unknown) => (value === null ? null : JSON.stringify(value));

/**
 * Module records, attempts and their audit events. They go in a module at a time, so that one
 * person's rows lie scattered through the file, as they do in use. One in five needs a second try.
 */
export function seedModules({ run, organisationId }: Seeding): void {
  run('drop table if exists temp.sorted');
  run('create temp table sorted as select * from people order by id');
  for (const isLastYear of [true, false]) {
    for (const [index, { courseId, moduleId, ...played }] of TEMPLATES.entries()) {
      const isBasics = courseId === BASICS;
      if (isLastYear && !isBasics) continue;
      const cycle = isBasics && !isLastYear ? '1 + isOld' : '1';
      const place = `id, '${courseId}', ${cycle}, '${moduleId}'`;
      const at = `beganAt + ${index * DAY_MS - (isLastYear ? YEAR_MS : 0)}`;
      const passers = isLastYear ? 'isOld' : `passed > ${index}`;
      const groups = [
        [played.firstTime, `${passers} and (n + ${index}) % 5 > 0`, at],
        [played.secondTime, `${passers} and (n + ${index}) % 5 = 0`, at],
        [played.atQuiz, isBasics && !isLastYear ? 'isAtQuiz' : 'false', 'null'],
      ] as const;
      for (const [{ attempts, percent, bestScore, lesson }, who, endedAt] of groups) {
        run(
          `insert into module_records select ${place}, ?, ?, ${endedAt}, ?, ? from sorted where ${who}`,
          ...[percent, bestScore, attempts.at(-1)?.id, json(lesson)],
        );
        for (const { id, number, version, asked, answers, result } of attempts) {
          run(
            `insert into attempts select ${place}, ?, ?, ?, ?, ?, ${at} - 60000, ${endedAt}, ?, null from sorted where ${who}`,
            ...[id, number, version, json(asked), json(answers), json(result)],
          );
        }
      }
      run(`insert into audit_events (at, organisation_id, type, actor_kind, actor_id, address, subject_id, details)
        select ${at}, '${organisationId}', 'module.completed', 'learner', id, '192.0.2.' || (n % 250), id,
          json_object('courseId', '${courseId}', 'moduleId', '${moduleId}', 'cycle', ${cycle}, 'score', 100)
        from sorted where ${passers}`);
    }
  }
}

/** Each course's summaries, certificates and requirements. All three are assigned to everyone, and due tonight. */
export function seedCourses({ run, now, organisationId: org }: Seeding): void {
  const dayOf = (time: string) => `date((${time}) / 1000, 'unixepoch')`;
  const tonight = Math.ceil(now / DAY_MS) * DAY_MS;
  for (const courseId of new Set(TEMPLATES.map((each) => each.courseId))) {
    const ids = TEMPLATES.filter((each) => each.courseId === courseId).map((each) => each.moduleId);
    const before = TEMPLATES.findIndex((each) => each.courseId === courseId);
    const isBasics = courseId === BASICS;
    const cycle = isBasics ? '1 + isOld' : '1';
    const done = `max(0, min(${ids.length}, passed - ${before}))`;
    const lastAt = `beganAt + (${before} + max(0, ${done} - 1)) * ${DAY_MS}`;
    const doneAt = `iif(${done} = ${ids.length}, ${lastAt}, null)`;
    const hasBegun = `(${done} > 0 or (isAtQuiz and ${isBasics}))`;
    const [assignmentId, assignedAt] = [
      `${org.slice(0, 30)}-${before + 10_000}`,
      now - 60 * DAY_MS,
    ];

    const certify = (cycle: string, at: string, who: string) =>
      run(
        `insert into certificates select ${NEW_ID}, '${org}', id, '${courseId}', ${cycle}, abs(random()),
        hex(randomblob(11)), first || ' ' || last, '${courseId}', ?, ${at}, id, null, ${at} from people where ${who}`,
        JSON.stringify(ids),
      );
    const assign = (from: string, dueAt: string, figures: string, who: string) =>
      run(`insert into duties select null, '${org}', '${assignmentId}', id, '${courseId}', ${from}, ${dayOf(from)},
        ${dayOf(`${dueAt} - 1`)}, ${dueAt}, ${figures}, null, false, first || ' ' || last, department, managerId,
        json_object('dueOn', null, 'days', 60), null, null, null, null, null, null, null from people where ${who}`);

    run(`insert into assignments values ('${assignmentId}', '${org}', '${courseId}', null, 'everyone', null, null, 60,
      ${dayOf(`${assignedAt - YEAR_MS}`)}, ${assignedAt - YEAR_MS}, null, null, null)`);
    if (isBasics) {
      const lastYear = `beganAt + ${(ids.length - 1) * DAY_MS - YEAR_MS}`;
      run(`insert into past_cycles select id, '${courseId}', 1, ${ids.length}, beganAt - ${YEAR_MS}, ${lastYear}, ${assignedAt}
        from people where isOld`);
      certify('1', lastYear, 'isOld');
      assign(
        `${assignedAt - YEAR_MS}`,
        `${tonight - YEAR_MS}`,
        `true, ${ids.length}, ${lastYear}, ${assignedAt}, 'reset'`,
        'isOld',
      );
      run(
        `insert into refreshers select ${NEW_ID}, '${org}', id, ${lastYear}, ?, ?, 4, at, at from (
        select *, ${lastYear} + column1 * ${DAY_MS} + n % 20 * ${DAY_MS} as at from (values (14), (104)) cross join people where isOld)`,
        JSON.stringify(TEMPLATES[0]?.firstTime.attempts[0]?.asked),
        JSON.stringify(Array(5).fill({ optionId: 'a', correct: true })),
      );
    }
    run(`insert into course_summaries (member_id, course_id, cycle, organisation_id, revision, completed_modules,
        started_at, completed_at, last_module_id, last_active_at)
      select id, '${courseId}', ${cycle}, '${org}', 1, ${done}, iif(${hasBegun}, beganAt, null), ${doneAt},
        '${ids[0]}', iif(${hasBegun}, ${lastAt}, null) from people where ${hasBegun} or ${cycle} > 1`);
    certify(cycle, lastAt, `${done} = ${ids.length}`);
    // One in ten had an earlier deadline, and so may be late or overdue.
    assign(
      `${assignedAt}`,
      `${tonight} - (n % 10 = 3) * (20 + n % 17) * ${DAY_MS}`,
      `${hasBegun}, ${done}, ${doneAt}, iif(hasLeft, ${now - DAY_MS}, null), iif(hasLeft, 'left', null)`,
      'true',
    );
  }
}

/** The rest of the audit trail, and the totals of first attempts. */
export function seedTrail({ run, organisationId: org }: Seeding): void {
  const insert =
    'insert into audit_events (at, organisation_id, type, actor_kind, actor_id, address, subject_id, email, details)';
  run(
    `${insert} select joinedAt, '${org}', 'member.created', 'api-key', '${org}', '192.0.2.1', id, null, '{"via":"import"}' from people`,
  );
  run(`${insert} select issued_at, '${org}', 'certificate.issued', 'learner', member_id, '192.0.2.1', member_id, null,
    json_object('certificateId', id) from certificates not indexed where organisation_id = '${org}'`);
  for (const [type, who] of [
    ['sign-in.failed', 'n % 20 = 0'],
    ['sign-in.succeeded', 'n % 40 > 0'],
  ]) {
    run(`${insert} select beganAt, '${org}', '${type}', 'account', accountId, '192.0.2.1', accountId, email, '{}'
      from people where accountId is not null and ${who}`);
  }
  for (const [index, { courseId, moduleId, secondTime }] of TEMPLATES.entries()) {
    run(
      `insert into question_tallies select '${org}', '${courseId}', '${moduleId}', value ->> 'questionId', tried,
        iif(value ->> 'correct', 0, tried / 5), iif(key = 0, tried, 0), iif(key = 0, tried - tried / 5, 0)
      from json_each(?), (select count(*) as tried from people where passed > ${index})`,
      JSON.stringify(secondTime.attempts[0]?.answers),
    );
  }
}
