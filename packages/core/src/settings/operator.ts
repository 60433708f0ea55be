import { z } from 'zod';
import { typedDaySchema } from '../time/day';

const text = (most: number) =>
  z.string('Give some text').trim().normalize().max(most, `Use at most ${most} characters`);
const required = (most: number) => text(most).min(1, 'This cannot be empty');

const email = text(254).refine(
  (value) => value === '' || z.email().safeParse(value).success,
  'Give an email address, such as hello@example.com',
);

const socialLink = z.strictObject({
  label: required(40),
  url: text(500).pipe(z.url({ protocol: /^https$/, error: 'Give a full https:// address' })),
});

const testimonial = z.strictObject({
  quote: required(600),
  name: required(100),
  /** Their job and organisation. */
  role: text(150).default(''),
});

/** Who runs this service, as the public pages show it. Whatever is empty is left off them. */
export const operatorSchema = z.strictObject({
  legalName: text(200),
  postalAddress: text(400),
  contactEmail: email,
  salesEmail: email,
  privacyEmail: email,
  phone: text(40).regex(/^(\+?[\d ()-]*\d)?$/, 'Give a number, such as +44 20 7946 0000'),
  socialLinks: z.array(socialLink).max(8, 'Give at most 8 links'),
  testimonials: z.array(testimonial).max(6, 'Give at most 6 testimonials'),
  /** A new version asks everyone to accept the terms again. */
  termsVersion: required(40),
  termsDate: typedDaySchema('2027-01-31'),
});
export type Operator = z.infer<typeof operatorSchema>;

export const DEFAULT_OPERATOR: Operator = {
  legalName: '',
  postalAddress: '',
  contactEmail: '',
  salesEmail: '',
  privacyEmail: '',
  phone: '',
  socialLinks: [],
  testimonials: [],
  termsVersion: '1',
  termsDate: '2025-06-15',
};
