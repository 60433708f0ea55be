import { z } from 'zod';
import { lineField } from '../accounts/fields';
import { parseColour } from './colour';

export const MAX_RADIUS = 24;

/** The file is kept as it came. Its copy for print, always a PNG, goes in e-mails and PDFs. */
export const LOGO_LIMITS = { bytes: 512 * 1024, side: 4096, printWidth: 720, printHeight: 180 };

const line = (most: number) =>
  lineField().refine((text) => [...text].length <= most, `Use at most ${most} characters`);

const NOT_A_COLOUR = 'Enter a solid colour, such as #00857c, teal or rgb(0 133 124)';
const NOT_A_RADIUS = `Enter a whole number from 0 to ${MAX_RADIUS}`;

/** What an admin chooses. An empty name means no signatory, or no contact. */
export const brandSettingsSchema = z
  .object({
    productName: line(40).refine((name) => /[\p{L}\p{N}]/u.test(name), 'Enter a product name'),
    logoId: z.string().max(100).nullable().default(null),
    accent: z
      .string(NOT_A_COLOUR)
      .max(100, NOT_A_COLOUR)
      .refine(parseColour, NOT_A_COLOUR)
      .overwrite((text) => parseColour(text) ?? text),
    radius: z.int(NOT_A_RADIUS).min(0, NOT_A_RADIUS).max(MAX_RADIUS, NOT_A_RADIUS),
    signatoryName: line(60).default(''),
    signatoryTitle: line(60).default(''),
    // It goes into lessons' prose, where these two characters are markup.
    contactName: line(60)
      .regex(/^[^*`]*$/, 'Leave out asterisks and backticks')
      .default(''),
    contactEmail: line(254)
      .refine((text) => !text || z.regexes.email.test(text), 'Enter a valid email address')
      .default(''),
    contactPhone: line(30)
      .regex(/^$|^(?=.*\d)[\p{L}\d +().-]+$/u, 'Enter a phone number or an extension')
      .default(''),
  })
  .refine((all) => all.signatoryName || !all.signatoryTitle, {
    path: ['signatoryName'],
    message: 'Enter the name that goes with this title',
  })
  .refine((all) => all.contactName || !(all.contactEmail || all.contactPhone), {
    path: ['contactName'],
    message: 'Enter the name of the team or person',
  })
  .meta({ id: 'BrandSettings' });
export type BrandSettings = z.infer<typeof brandSettingsSchema>;

/** Our own look, which a new brand starts from. */
export const DEFAULT_LOOK = { accent: '#2f55d4', radius: 12 };
