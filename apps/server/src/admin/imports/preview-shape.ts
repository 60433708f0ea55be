import { z } from 'zod';
import { members } from '../../people/members/tables';
import { EDITABLE } from './batch-shape';
import { FIELDS } from './headings';
import { DATE_ORDERS } from './remembered';
import { MEANINGS } from './status-words';

const ACTIONS = ['add', 'change', 'none', 'skip'] as const;
const text = z.string().nullable();
const person = z.object({ name: z.string(), email: text, staffNumber: text });
const byLine = z.array(
  z.object({
    line: z.int().meta({ description: '0 for the file as a whole.' }),
    message: z.string(),
  }),
);

const row = z.object({
  line: z.int(),
  firstName: z.string(),
  lastName: z.string(),
  email: text,
  role: z.enum(members.role.enumValues),
  department: text,
  staffNumber: text,
  manager: text.meta({ description: "The manager's name." }),
  jobTitle: text,
  location: text,
  startsOn: text,
  endsOn: text,
  language: text,
  isAway: z.boolean(),
  groups: z.object({ join: z.array(z.string()), leave: z.array(z.string()) }).optional(),
  action: z.enum(ACTIONS),
  changes: z.array(z.enum([...EDITABLE, 'groups'])),
  note: z.string().optional(),
});

export const previewSchema = z
  .object({
    id: z
      .string()
      .optional()
      .meta({ description: 'Given once it has been applied, unless it changed nothing.' }),
    file: z.object({
      format: z.enum(['csv', 'xlsx']),
      encoding: z.string().optional(),
      sheet: z.string().optional(),
      sheets: z.array(z.string()).optional(),
      headingLine: z.int().nullable(),
      dateOrder: z
        .enum(DATE_ORDERS)
        .optional()
        .meta({ description: 'Left out until `dateOrder` settles a file that holds both kinds.' }),
      mixesDates: z.boolean(),
    }),
    columns: z.array(
      z.object({
        heading: z.string(),
        field: z.enum(FIELDS).nullable(),
        sample: z.string(),
        isUnknown: z
          .boolean()
          .meta({ description: 'Its heading is neither a usual one nor remembered.' }),
      }),
    ),
    statusWords: z
      .array(
        z.object({
          word: z.string(),
          key: z.string().meta({ description: 'Names it in `statuses`.' }),
          meaning: z.enum(MEANINGS).nullable(),
          isChosen: z.boolean().meta({ description: 'The organisation gave it that meaning.' }),
          rows: z.int(),
        }),
      )
      .meta({
        description:
          'The words in its status columns, unknown ones first. One that means away is listed only in a dry run, and only if that was chosen.',
      }),
    rows: z
      .array(row)
      .meta({ description: 'Every row that is not faulty, as the import leaves that person.' }),
    problems: byLine,
    doubts: z
      .array(
        byLine.element.extend({
          column: z
            .int()
            .optional()
            .meta({ description: 'Its place in `columns`, if it is about one.' }),
          isPerson: z.boolean().optional().meta({
            description:
              'Given where it may be a room or a service account: whether `people` names it.',
          }),
        }),
      )
      .meta({ description: 'What may have been misread. These do not stop the import.' }),
    conflicts: z
      .array(
        z.object({
          line: z.int(),
          row: person,
          member: person.extend({ id: z.string() }),
          isConfirmed: z.boolean(),
        }),
      )
      .meta({
        description:
          "Rows that have a member's staff number, address or id, but seem to be someone else. Each is a problem until `samePerson` confirms it.",
      }),
    notes: z.array(z.string()),
    missing: z.array(z.object({ id: z.string(), name: z.string(), email: text })).meta({
      description:
        'Current members, admins and viewers aside, who are not in the file or whom it marks as leavers.',
    }),
    counts: z.object({
      add: z.int(),
      change: z.int(),
      none: z.int(),
      skip: z.int(),
      fault: z.int(),
      heldBack: z.int().meta({ description: 'The faults that are unconfirmed conflicts.' }),
      missing: z.int(),
      doubt: z.int(),
      withoutEmail: z.int().meta({ description: 'Those to add who have no address.' }),
      away: z.int().meta({ description: 'Those in the list who are away once it is applied.' }),
    }),
    seats: z.object({ used: z.int(), needed: z.int(), bought: z.int() }),
    isApplied: z.boolean(),
  })
  .meta({ id: 'MemberImport' });
export type Preview = z.infer<typeof previewSchema>;
