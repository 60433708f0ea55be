import { isStorable, lineField, nameField, NO_CONTROLS, visiblePart } from '@cybershield/core';
import { z } from 'zod';

export const nameSchema = nameField('Name must be at least 2 characters');

/** Dotted words on each side of the @, in any script, with nothing that divides a list of addresses. */
const WORD = String.raw`[^\s\p{C}\p{Default_Ignorable_Code_Point}.@<>()[\]\\,;:"]+`;
const LABEL = String.raw`[\p{L}\p{M}\p{N}_-]+`;
const ADDRESS = new RegExp(`^${WORD}(\\.${WORD})*@${LABEL}(\\.${LABEL})*$`, 'u');

/** Hosts often hold an empty string or null for someone with no address, so both mean none. */
export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254, 'Use at most 254 characters')
  .refine((email) => !email || ADDRESS.test(email), 'Give an e-mail address, or leave this out')
  .nullish()
  .transform((email) => email || null);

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
  ['employee', 'manager', 'admin'],
  'Please select a role.',
);

/** Empty means none. */
const labelSchema = lineField()
  .max(100, 'Use at most 100 characters')
  .nullable()
  .transform((name) => (name && visiblePart(name) ? name : null));

export { labelSchema as departmentSchema, labelSchema as staffNumberSchema };

export const memberParams = z.object({ memberId: z.string() });
