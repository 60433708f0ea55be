import type { RowChange } from '../../platform/db/writer';
import { PERIODS, startsOf } from './periods';

const COUNT = `insert into active_learners select value ->> 1, value ->> 2, count(*) from json_each(?)
  where not exists (select 1 from latest_quizzes where member_id = value ->> 0 and started_at >= value ->> 2)
  group by 1, 2 on conflict do update set learners = learners + excluded.learners`;

const NOTE = `insert into latest_quizzes select value ->> 0, value ->> 1 from json_each(?) where true
  on conflict do update set started_at = max(started_at, excluded.started_at)`;

/** The changes that count someone who starts a quiz, once in each period. */
export const countActiveLearner = (memberId: string, now: number): RowChange[] => [
  ...PERIODS.map((period) => ({
    statement: COUNT,
    row: [memberId, period, startsOf(period, now).at(-1)],
  })),
  { statement: NOTE, row: [memberId, now], isLast: true },
];
