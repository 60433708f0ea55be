import { lineField, visiblePart } from '@cybershield/core';
import { z } from 'zod';

const DAYS_FIX = 'Enter a number of days from 1 to 3,650';
const dateField = z.enum(['startsOn', 'endsOn']);
const textField = z.enum(['department', 'location', 'jobTitle', 'language']);

const value = lineField()
  .max(100, 'Use at most 100 characters')
  .refine((text) => visiblePart(text) !== '', 'Enter a value');

const conditionSchema = z.discriminatedUnion('test', [
  z.object({
    field: textField,
    test: z.enum(['is', 'is-not', 'contains']),
    values: z.array(value).min(1, 'Enter a value').max(50, 'Give at most 50 values'),
  }),
  z.object({
    field: dateField,
    test: z.enum(['before', 'after']),
    day: z.iso.date('Enter a date'),
  }),
  z.object({
    field: dateField,
    test: z.enum(['in-last', 'in-next']),
    days: z.int(DAYS_FIX).min(1, DAYS_FIX).max(3650, DAYS_FIX),
  }),
  z.object({
    field: z.enum([...textField.options, ...dateField.options]),
    test: z.enum(['is-set', 'is-empty']),
  }),
]);

export const ruleSchema = z
  .object({
    match: z.enum(['all', 'any']),
    conditions: z
      .array(conditionSchema)
      .min(1, 'Add a condition')
      .max(10, 'Use at most 10 conditions'),
  })
  .meta({ id: 'GroupRule' });
export type Rule = z.infer<typeof ruleSchema>;
