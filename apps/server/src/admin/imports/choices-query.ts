import { z } from 'zod';
import { ENCODINGS } from './file/encodings';
import { FIELDS } from './headings';
import { DATE_ORDERS } from './remembered';
import { MEANINGS, type Meaning } from './status-words';

export const flag = (description: string) =>
  z
    .enum(['true', 'false'])
    .optional()
    .transform((value) => value === 'true')
    .meta({ description });

/** Texts of one pattern, with commas between. */
const listOf = (pattern: string, fix: string) =>
  z
    .string()
    .regex(new RegExp(`^${pattern}(,${pattern})*$`), `Give ${fix}, with commas between`)
    .transform((list) => list.split(',').map((each) => each.split(':') as [string, string]));

/** What can be said about a file. It is strict, so that a misspelt dryRun cannot apply one. */
export const choicesQuery = z.strictObject({
  columns: z
    .string()
    .max(6000)
    .refine(
      (list) => list.split(',').every((name) => !name || FIELDS.some((field) => field === name)),
      `Choose from: ${FIELDS.join(', ')}`,
    )
    .transform((list) =>
      list.split(',').map((name) => FIELDS.find((field) => field === name) ?? null),
    )
    .optional()
    .meta({
      description:
        'What each column holds, in order, such as `fullName,,email`. An empty place ignores a column. Once applied, it is remembered by heading.',
    }),
  statuses: listOf(
    `[\\w-]+:(${MEANINGS.join('|')})`,
    'key:at-work, key:away or key:left for each word',
  )
    .transform((pairs) => new Map(pairs as [string, Meaning][]))
    .optional()
    .meta({
      description:
        'What words in `statusWords` mean: `key:at-work`, `key:away` or `key:left`, with commas between. Once applied, it is remembered.',
    }),
  dateOrder: z.enum(DATE_ORDERS).optional().meta({
    description: 'How to read 03/04/2027. Needed, once, for a file that holds both kinds of date.',
  }),
  encoding: z.enum(ENCODINGS).optional(),
  sheet: z.string().max(100).optional(),
  deactivateMissing: flag(
    'Deactivate members who are not in the file, or whom it marks as leavers.',
  ),
  samePerson: listOf('\\d{1,9}:[\\w-]+', 'line:memberId for each row')
    .transform((pairs) => new Map(pairs.map(([line, memberId]) => [Number(line), memberId])))
    .optional()
    .meta({
      description:
        'Confirms that rows in `conflicts` are the members whom they match: `line:memberId`, with commas between.',
    }),
  people: listOf('\\d{1,9}', 'the line of each row')
    .transform((lines) => new Set(lines.map(([line]) => Number(line))))
    .optional()
    .meta({
      description:
        'The lines that `doubts` takes for rooms or service accounts, but that are people. Put commas between.',
    }),
});
