import { addDays } from '@cybershield/core';
import { and, or, sql, type SQL } from 'drizzle-orm';
import type { Day } from '../calendar/calendar';
import { labelKey } from '../members/labels';
import { members } from '../members/tables';
import type { Rule } from './rule';

type Condition = Rule['conditions'][number];

/** Each field in the form that `labelKey` gives. A language's tag is ASCII. */
const KEYS = {
  department: members.departmentKey,
  location: members.locationKey,
  jobTitle: members.jobTitleKey,
  language: sql`upper(${members.language})`,
};

/** "EN" of "en-GB", so that a language includes its regions. */
const BARE_LANGUAGE = sql`substr(${KEYS.language}, 1, instr(${members.language}, '-') - 1)`;

function compareText({ field, test, values }: Extract<Condition, { values: string[] }>): SQL {
  const key = KEYS[field];
  const wanted = sql`select value from json_each(${JSON.stringify(values.map(labelKey))})`;
  if (test === 'contains') return sql`exists (${wanted} where instr(${key}, value))`;
  const keys = field === 'language' ? [key, BARE_LANGUAGE] : [key];
  const isOne = or(...keys.map((each) => sql`${each} in (${wanted})`));
  return test === 'is' ? sql`${isOne}` : sql`(${isOne}) is not true`;
}

function meets(condition: Condition, today: Day): SQL {
  const field = members[condition.field];
  switch (condition.test) {
    case 'is-set':
      return sql`${field} is not null`;
    case 'is-empty':
      return sql`${field} is null`;
    case 'before':
      return sql`${field} < ${condition.day}`;
    case 'after':
      return sql`${field} > ${condition.day}`;
    case 'in-last':
      return sql`${field} between ${addDays(today, -condition.days)} and ${today}`;
    case 'in-next':
      return sql`${field} between ${today} and ${addDays(today, condition.days)}`;
    default:
      return compareText(condition);
  }
}

/** Whether the row of `members` at hand meets a rule on a day. It is never null. */
export function fitsRule({ match, conditions }: Rule, today: Day): SQL {
  const each = conditions.map((condition) => sql`(${meets(condition, today)})`);
  return sql`((${match === 'all' ? and(...each) : or(...each)}) is true)`;
}
