import { isStorable, lineField, nameField, NO_CONTROLS, visiblePart } from '@cybershield/core';
import { z } from 'zod';

export const nameSchema = nameField('Name must be at least 2 characters');

/** Dotted words on each side of the @, in any script, with nothing that divides a list of addresses. */
const WORD = String.raw`[^\s\p{C}\p{Default_Ignorable_Code_Point}.@<>()[\]\\,;:"]+`;
const LABEL = String.raw`[\p{L}\p{M}\p{N}_-]+`;
const ADDRESS = new RegExp(`^${WORD}(\\.${WORD})*@${LABEL}(\\.${LABEL})*$`, 'u');

const addressText = z
  .string()
  .trim()
  .toLowerCase()
  .max(254, 'Use at most 254 characters')
  .refine((email) => !email || ADDRESS.test(email), 'Give an e-mail address, or leave this out');

/** Hosts often hold an empty string or null for someone with no address, so both mean none. */
export const emailSchema = addressText.nullish().transform((email) => email || null);

/** For an edit, where leaving it out is not the same as having none. */
export const addressSchema = addressText.nullable().transform((email) => email || null);

/** For a token or a launch, where a bad address is left out so that the person can still learn. */
export const emailOrNoneSchema = z
  .preprocess((given) => emailSchema.safeParse(given).data ?? null, z.string().nullable())
  .optional()
  .transform((email) => email ?? null)
  .meta({ description: 'One that is not a valid address is left out.' });

const ID_FIX = "Give the person's permanent id in your system, of 1 to 255 characters";

export const externalIdSchema = z
  .union(
    [z.string().trim().min(1, ID_FIX).max(255, ID_FIX).refine(isStorable, NO_CONTROLS), z.int()],
    ID_FIX,
  )
  .transform(String)
  .meta({ description: "The person's permanent id in your system. Letter case matters." });

/** The roles that an admin can give. */
export const organisationRoleSchema = z.enum(
  ['employee', 'manager', 'viewer', 'admin'],
  'Please select a role.',
);

/** Empty means none. */
const labelSchema = lineField()
  .max(100, 'Use at most 100 characters')
  .nullable()
  .transform((name) => (name && visiblePart(name) ? name : null));

export { labelSchema as departmentSchema, labelSchema as staffNumberSchema };

const emptyAsNull = (given: unknown) => (given === '' ? null : given);

const DAY_FIX = 'Give a date such as 2026-03-29, between the years 1900 and 2199';

/** A start or end date. Empty means none. */
const daySchema = z.preprocess(
  emptyAsNull,
  z.iso
    .date(DAY_FIX)
    .refine((day) => day >= '1900' && day < '2200', DAY_FIX)
    .nullable(),
);

const LANGUAGE_FIX = 'Give a language tag, such as "cy" or "en-GB"';

/** A language, then perhaps a script and a region. It is stored in the standard's own letter case. */
const languageSchema = z.preprocess(
  emptyAsNull,
  z
    .string(LANGUAGE_FIX)
    .regex(/^[A-Za-z]{2,3}(-[A-Za-z]{4})?(-([A-Za-z]{2}|\d{3}))?$/, LANGUAGE_FIX)
    .transform((tag) => new Intl.Locale(tag).baseName)
    .nullable(),
);

/** What describes someone's job. Leaving one out leaves it as it is, and null clears it. */
export const jobFields = {
  department: labelSchema.optional(),
  jobTitle: labelSchema.optional(),
  location: labelSchema.optional(),
  startsOn: daySchema
    .optional()
    .meta({ description: 'Their first day. Mail and training wait for it.' }),
  endsOn: daySchema
    .optional()
    .meta({ description: 'Their last day. They are deactivated the day after.' }),
  language: languageSchema.optional().meta({ description: 'A BCP 47 tag, such as `cy`.' }),
};

/** A group's rule can read any of these, so a change to one raises `membersMoved`. */
export const JOB_FIELDS = z.object(jobFields).keyof().options;
export type JobField = (typeof JOB_FIELDS)[number];

/** The same fields in a reply. */
export const jobSchema = z.object({
  department: z.string().nullable(),
  jobTitle: z.string().nullable(),
  location: z.string().nullable(),
  startsOn: z.iso.date().nullable(),
  endsOn: z.iso.date().nullable(),
  language: z.string().nullable(),
});
type Job = z.infer<typeof jobSchema>;

export const jobOf = (person: Partial<Job>) =>
  Object.fromEntries(JOB_FIELDS.map((field) => [field, person[field] ?? null])) as Job;

export const memberParams = z.object({ memberId: z.string() });
