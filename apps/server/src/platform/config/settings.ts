import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { originSchema } from '@cybershield/core';
import { z } from 'zod';
import { MOST_RATE, wholeNumber } from './fields';
import { checkOAuthVariables, mailSettings, mailVariables, SMTP_FIX } from './mail-settings';
import { StartupError } from './startup-error';

const NEW_SECRET = `node -p "crypto.randomBytes(32).toString('base64url')"`;
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

const environmentSchema = z
  .object({
    NODE_ENV: z.string().optional(),
    PORT: wholeNumber(1, 65_534).default(3000),
    HOST: z.string().optional(),
    DATA_DIR: z.string().default('data'),
    BASE_URL: originSchema.optional(),
    DATABASE_URL: z
      .string()
      .regex(/^(file:|(libsql|https?|wss?):\/\/)./, 'Use a file: or libsql:// address')
      .optional(),
    DATABASE_AUTH_TOKEN: z.string().optional(),
    SECRET_KEY: z.string().min(32, `Use at least 32 characters, from: ${NEW_SECRET}`).optional(),
    ...mailVariables.shape,
    STRIPE_SECRET_KEY: z
      .string()
      .regex(/^[sr]k_\S+$/, 'Use the secret key, which begins sk_ or rk_')
      .optional(),
    STRIPE_WEBHOOK_SECRET: z
      .string()
      .regex(/^whsec_\S+$/, "Use the webhook's signing secret, which begins whsec_")
      .optional(),
    STRIPE_TAX: z.stringbool('Use true or false').default(false),
    PRIVATE_ORIGINS: z
      .string()
      .transform((list) => list.split(/[\s,]+/).filter(Boolean))
      .pipe(z.array(originSchema))
      .default([]),
    TRUSTED_PROXIES: wholeNumber(0, 10).default(0),
    METRICS_TOKEN: z
      .string()
      .regex(/^\S{24,}$/, `Use at least 24 characters, from: ${NEW_SECRET}`)
      .optional(),
    RATE_PER_PERSON: wholeNumber(1, MOST_RATE).default(3000),
    RATE_PER_ADDRESS: wholeNumber(1, MOST_RATE).default(30_000),
    RATE_PER_ORGANISATION: wholeNumber(1, MOST_RATE).default(120_000),
    RATE_OF_REFUSALS: wholeNumber(1, MOST_RATE).default(600),
    CONNECTIONS_AT_ONCE: wholeNumber(1, 1_000_000).default(10_000),
    REQUESTS_AT_ONCE: wholeNumber(1, 100_000).default(500),
    REQUEST_SECONDS: wholeNumber(1, 600).default(60),
    /** Set by `npm run dev`. */
    LIVE_RELOAD: z.string().optional(),
    LOG_LEVEL: z.enum(LOG_LEVELS, `Use one of ${LOG_LEVELS.join(', ')}`).optional(),
  })
  .superRefine((env, context) => {
    checkOAuthVariables(env, context);
    if (!env.STRIPE_SECRET_KEY !== !env.STRIPE_WEBHOOK_SECRET) {
      const path = [env.STRIPE_SECRET_KEY ? 'STRIPE_WEBHOOK_SECRET' : 'STRIPE_SECRET_KEY'];
      context.addIssue({ code: 'custom', path, message: 'Set both Stripe secrets, or neither' });
    }
    if (env.NODE_ENV !== 'production') return;
    const needed = {
      SECRET_KEY: `Production needs one. Make it with: ${NEW_SECRET}`,
      BASE_URL: 'Production needs its public address, such as https://training.example.com',
      SMTP_URL: `Production needs a mail server. ${SMTP_FIX}`,
    };
    for (const [name, message] of Object.entries(needed)) {
      if (!(name in env)) context.addIssue({ code: 'custom', path: [name], message });
    }
  });

/** Reads the settings once. An empty variable counts as unset. */
export function readSettings(variables: Record<string, string | undefined>) {
  const given = Object.entries(variables).filter(([, value]) => value?.trim());
  const parsed = environmentSchema.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => `${String(path[0])}: ${message}`);
    throw new StartupError(faults.join('\n'));
  }
  const env = parsed.data;
  const isLocal = env.NODE_ENV !== 'production';
  const dataDir = resolve(env.DATA_DIR);
  const { STRIPE_SECRET_KEY: secretKey, STRIPE_WEBHOOK_SECRET: webhookSecret } = env;
  const baseUrl = env.BASE_URL ?? `http://localhost:${env.PORT}`;
  return {
    isLocal,
    port: env.PORT,
    host: env.HOST ?? (isLocal ? '127.0.0.1' : undefined),
    dataDir,
    baseUrl,
    databaseUrl: env.DATABASE_URL ?? pathToFileURL(join(dataDir, 'cybershield.db')).href,
    databaseAuthToken: env.DATABASE_AUTH_TOKEN,
    secretKey: env.SECRET_KEY,
    ...mailSettings(env, baseUrl),
    stripe: secretKey && webhookSecret ? { secretKey, webhookSecret } : undefined,
    stripeTax: env.STRIPE_TAX,
    // Local mode's stand-ins are on the next port.
    privateOrigins: [
      ...env.PRIVATE_ORIGINS,
      ...(isLocal ? [`http://127.0.0.1:${env.PORT + 1}`] : []),
    ],
    trustedProxies: env.TRUSTED_PROXIES,
    metricsToken: env.METRICS_TOKEN,
    limits: {
      person: env.RATE_PER_PERSON,
      address: env.RATE_PER_ADDRESS,
      organisation: env.RATE_PER_ORGANISATION,
      refusals: env.RATE_OF_REFUSALS,
      connections: env.CONNECTIONS_AT_ONCE,
      atOnce: env.REQUESTS_AT_ONCE,
      seconds: env.REQUEST_SECONDS,
    },
    liveReload: env.LIVE_RELOAD === 'true',
    // A line for every request would scroll local mode's links off the screen.
    logLevel: env.LOG_LEVEL ?? (isLocal ? 'warn' : 'info'),
  };
}

export type Settings = ReturnType<typeof readSettings>;
