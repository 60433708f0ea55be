import { z } from 'zod';
import { isOwnPath } from './own-path';
import { PASSWORD_LENGTH, passwordFault } from './password';

const MAX_NAME = 100;
const VALID_EMAIL = 'Please enter a valid email address.';

/** Control characters and halves of surrogate pairs, which the database cannot store whole. */
export const isStorable = (text: string): boolean => !/[\p{Cc}\p{Cs}]/u.test(text);
export const NO_CONTROLS = 'Remove the control characters';

/** Direction marks that come with pasted text. Left open, they would reorder the words after it. */
const DIRECTION_MARKS = /[\u202a-\u202c\u2066-\u2069]/g;
/** Joiners, which Persian and the Indic scripts need, are among these: they stay, but do not count. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800\s]/gu;

/** What is left of some text for a reader to see. */
export const visiblePart = (text: string): string =>
  text.replace(INVISIBLE, '').replace(/^\p{M}+/u, '');

/** One line that people will read, such as a name or a department. */
export const lineField = (missing?: string) =>
  z
    .string(missing)
    .overwrite((text) =>
      text.replace(DIRECTION_MARKS, '').normalize('NFC').replace(/\s+/g, ' ').trim(),
    )
    .refine(isStorable, NO_CONTROLS)
    .refine(
      (text) => !/[\u202d\u202e]/.test(text),
      'Remove the hidden character that reverses the text, by typing it afresh',
    );

/** A name in any script. One character will do, unless it is a lone Latin letter. */
export const nameField = (tooShort: string) =>
  lineField(tooShort)
    .refine((name) => !/^[a-z]?$/i.test(visiblePart(name)), tooShort)
    .refine((name) => [...name].length <= MAX_NAME, `Use at most ${MAX_NAME} characters`)
    .meta({ description: `Up to ${MAX_NAME} characters, in any script.` });

/** Shown as the name of a member whose LMS sent none, until they or an admin give one. */
export const UNNAMED = 'Unnamed learner';

export const namesSchema = z.object({
  firstName: nameField('First name must be at least 2 characters.'),
  lastName: nameField('Last name must be at least 2 characters.'),
});
export type Names = z.infer<typeof namesSchema>;

export const fullName = ({ firstName, lastName }: Names): string =>
  `${firstName} ${lastName}`.trim();

/** As zod's own pattern, but with the & of a shared mailbox such as r&d@example.com. */
const ADDRESS = /^([\w'+&-]+\.)*[\w'+&-]*[\w+-]@([A-Za-z\d][A-Za-z\d-]*\.)+[A-Za-z]{2,}$/;

/** An address that someone signs in with. Its letter case and surrounding spaces never matter. */
export const accountEmailSchema = z
  .string(VALID_EMAIL)
  .trim()
  .toLowerCase()
  .max(254, 'Email too long')
  .regex(ADDRESS, VALID_EMAIL);

export const givenPasswordSchema = z
  .string('Enter your password')
  .min(6, 'Password must be at least 6 chars')
  .max(PASSWORD_LENGTH.most, `Password must be at most ${PASSWORD_LENGTH.most} characters`);

export const newPasswordSchema = z.string('Enter a password').superRefine((password, context) => {
  const message = passwordFault(password);
  if (message) context.addIssue({ code: 'custom', message });
});

export const cookieChoicesSchema = z
  .object({ analytics: z.boolean(), marketing: z.boolean(), functional: z.boolean() })
  .meta({ id: 'CookieChoices' });
export type CookieChoices = z.infer<typeof cookieChoicesSchema>;

/** UK rules forbid pre-ticked consent to analytics and marketing. */
export const DEFAULT_COOKIE_CHOICES: CookieChoices = {
  analytics: false,
  marketing: false,
  functional: true,
};

export const consentSchema = z.object({
  termsAccepted: z.literal(true, 'You must accept the terms and conditions.'),
  privacyAccepted: z.literal(true, 'You must accept the privacy policy.'),
  cookies: cookieChoicesSchema.optional(),
});

export const ownPathSchema = z
  .string()
  .max(2000)
  .refine(isOwnPath, 'Give a path on this site, such as /profile');

export const registrationSchema = z.object({
  ...namesSchema.shape,
  email: accountEmailSchema,
  password: newPasswordSchema,
  ...consentSchema.shape,
  redirectTo: ownPathSchema.optional(),
});

/** The best guess at the parts of a name that came whole. A single word has no last name. */
export function splitName(name: string): Names {
  const gap = name.lastIndexOf(' ');
  return gap < 0
    ? { firstName: name, lastName: '' }
    : { firstName: name.slice(0, gap), lastName: name.slice(gap + 1) };
}
