import { z } from 'zod';
import { MOST_RATE, wholeNumber } from './fields';
import { isLoopback } from './loopback';

export const SMTP_FIX = 'Use an address such as smtps://user:password@mail.example.com:465';
const FROM_FIX = 'Use an address such as Training <training@example.com>';
const AUTHORITY = 'https://login.microsoftonline.com';
const EXCHANGE_HOST = /(^|\.)(office365|outlook)\.com$/i;
const EXCHANGE_LIMITS = { perMinute: 30, perDay: 10_000 };

function isEncryptedOrLoopback(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname } = new URL(address);
  return protocol === 'https:' || (protocol === 'http:' && isLoopback(hostname));
}

export const mailVariables = z.object({
  SMTP_URL: z
    .string()
    .refine((url) => /^smtps?:\/\/./.test(url) && URL.canParse(url), SMTP_FIX)
    .optional(),
  MAIL_FROM: z
    .string()
    .regex(/^([^<>\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/, FROM_FIX)
    .optional(),
  MAIL_PER_MINUTE: wholeNumber(2, MOST_RATE).optional(),
  MAIL_PER_DAY: wholeNumber(2, MOST_RATE).optional(),
  SMTP_OAUTH_TENANT_ID: z
    .string()
    .regex(/^\w[\w.-]*$/, "Use the Directory (tenant) ID from the app's overview in Entra")
    .optional(),
  SMTP_OAUTH_CLIENT_ID: z.string().optional(),
  SMTP_OAUTH_CLIENT_SECRET: z.string().optional(),
  SMTP_OAUTH_AUTHORITY: z
    .string()
    .refine(isEncryptedOrLoopback, `Use an HTTPS address such as ${AUTHORITY}`)
    .default(AUTHORITY),
});
type MailVariables = z.infer<typeof mailVariables>;

const OAUTH = ['SMTP_OAUTH_TENANT_ID', 'SMTP_OAUTH_CLIENT_ID', 'SMTP_OAUTH_CLIENT_SECRET'] as const;

export function checkOAuthVariables(env: MailVariables, context: z.RefinementCtx): void {
  if (!OAUTH.some((name) => env[name])) return;
  const refuse = (name: string, message: string) =>
    context.addIssue({ code: 'custom', path: [name], message });
  for (const name of [...OAUTH, 'SMTP_URL', 'MAIL_FROM'] as const) {
    if (!env[name]) refuse(name, 'Sending through Microsoft 365 with OAuth needs this too');
  }
  if (env.SMTP_URL && URL.canParse(env.SMTP_URL) && new URL(env.SMTP_URL).password) {
    refuse('SMTP_URL', 'With OAuth, leave out the password: smtp://smtp.office365.com:587');
  }
}

function knownLimits(smtpUrl?: string): { perMinute?: number; perDay?: number } {
  if (!smtpUrl) return {};
  const { hostname, username } = new URL(smtpUrl);
  if (EXCHANGE_HOST.test(hostname)) return EXCHANGE_LIMITS;
  if (hostname !== 'smtp.gmail.com') return {};
  // A free account, or one of Google Workspace.
  return { perDay: /gmail\.com$/i.test(username) ? 500 : 2000 };
}

export function mailSettings(env: MailVariables, baseUrl: string) {
  const [tenantId, clientId, clientSecret] = OAUTH.map((name) => env[name]);
  const tokenUrl = new URL(`/${tenantId}/oauth2/v2.0/token`, env.SMTP_OAUTH_AUTHORITY).href;
  const smtpOAuth = clientId && clientSecret ? { tokenUrl, clientId, clientSecret } : undefined;
  const known = smtpOAuth ? EXCHANGE_LIMITS : knownLimits(env.SMTP_URL);
  return {
    smtpUrl: env.SMTP_URL,
    smtpOAuth,
    mailFrom: env.MAIL_FROM ?? `CyberShield <no-reply@${new URL(baseUrl).hostname}>`,
    /** What the mail server will take, where that is known. */
    mailLimits: {
      perMinute: env.MAIL_PER_MINUTE ?? known.perMinute,
      perDay: env.MAIL_PER_DAY ?? known.perDay,
    },
  };
}
export type MailSettings = ReturnType<typeof mailSettings>;
