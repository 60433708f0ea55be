import { z } from 'zod';
import type { Schemas } from '../../kit/api/types';
import { countOf } from '../../kit/dashboard/count';
import { dayInWords } from '../../kit/dashboard/days';
import { languageName, LANGUAGES } from '../members/languages';

export type Rule = NonNullable<Schemas['GroupRule']>;
type Condition = Rule['conditions'][number];

export const MOST_CONDITIONS = 10;
export const MOST_VALUES = 50;
const MOST_DAYS = 3650;

export const FIELDS: Record<Condition['field'], string> = {
  department: 'Department',
  location: 'Location',
  jobTitle: 'Job title',
  language: 'Language',
  startsOn: 'Start date',
  endsOn: 'End date',
};

export const TESTS: Record<Condition['test'], string> = {
  is: 'is',
  'is-not': 'is not',
  contains: 'contains',
  'in-last': 'is in the last',
  'in-next': 'is in the next',
  before: 'is before',
  after: 'is after',
  'is-set': 'is filled in',
  'is-empty': 'is empty',
};

export function testsFor(field: Condition['field']): [Condition['test'], ...Condition['test'][]] {
  if (field === 'startsOn') return ['in-last', 'in-next', 'before', 'after', 'is-set', 'is-empty'];
  if (field === 'endsOn') return ['in-next', 'before', 'after', 'is-set', 'is-empty'];
  if (field === 'language') return ['is', 'is-not', 'is-set', 'is-empty'];
  return ['is', 'is-not', 'contains', 'is-set', 'is-empty'];
}

/** A condition as it is being typed. It keeps what another test would need. */
export interface DraftCondition extends Pick<Condition, 'field' | 'test'> {
  values: string[];
  day: string;
  days: string;
}

export const draftOf = (condition?: Condition): DraftCondition => ({
  ...{ field: 'department', test: 'is', values: [''], day: '' },
  ...condition,
  days: condition && 'days' in condition ? String(condition.days) : '90',
});

/** Which of a draft's inputs its test reads. */
export function inputOf({ test }: DraftCondition): 'values' | 'day' | 'days' | undefined {
  if (test === 'before' || test === 'after') return 'day';
  if (test === 'in-last' || test === 'in-next') return 'days';
  return test === 'is-set' || test === 'is-empty' ? undefined : 'values';
}

const filled = (values: string[]) => values.map((value) => value.trim()).filter(Boolean);

export function faultIn(draft: DraftCondition): string | undefined {
  const input = inputOf(draft);
  if (input === 'values' && filled(draft.values).length === 0) return 'Enter a value';
  if (input === 'day' && !z.iso.date().safeParse(draft.day).success) return 'Enter a date';
  if (input === 'days' && (!/^[1-9]\d*$/.test(draft.days.trim()) || Number(draft.days) > MOST_DAYS))
    return 'Enter a number of days from 1 to 3,650';
  return undefined;
}

/** Undefined until every condition is complete. */
export function ruleOf(match: Rule['match'], drafts: DraftCondition[]): Rule | undefined {
  if (drafts.some(faultIn)) return undefined;
  const conditions = drafts.map((draft) => {
    const { field, test, day } = draft;
    const inputs = { values: filled(draft.values), day, days: Number(draft.days) };
    const input = inputOf(draft);
    return { field, test, ...(input && { [input]: inputs[input] }) } as Condition;
  });
  return { match, conditions };
}

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });

function describeInput(condition: Condition): string {
  if ('day' in condition) return ` ${dayInWords(condition.day)}`;
  if ('days' in condition) return ` ${countOf(condition.days, 'day')}`;
  if (!('values' in condition)) return '';
  const inWords = (value: string) =>
    condition.field === 'language' && LANGUAGES.includes(value)
      ? languageName(value)
      : `“${value}”`;
  return ` ${EITHER.format(condition.values.map(inWords))}`;
}

export const describeRule = ({ match, conditions }: Rule): string =>
  conditions
    .map((each, index) => {
      const field = index === 0 ? FIELDS[each.field] : FIELDS[each.field].toLowerCase();
      return `${field} ${TESTS[each.test]}${describeInput(each)}`;
    })
    .join(match === 'all' ? ', and ' : ', or ');
