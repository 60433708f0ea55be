import type { ScormSettings } from '@cybershield/core';
import type { LmsSession } from './lms-session';
import { callAsPackage } from './package-api';

async function mint(settings: ScormSettings, session: LmsSession): Promise<string> {
  const { token, secret } = await callAsPackage<{ token: string; secret: string }>(
    settings,
    'learner-token',
    { ...session.learner, secret: session.secret(), resumeOnly: session.mode !== 'normal' },
  );
  session.keepSecret(secret);
  return token;
}

/** A `getToken` for the player and the reporter. When they ask together, they share one request. */
export function tokensFor(settings: ScormSettings, session: LmsSession) {
  let asking: Promise<string> | undefined;
  return () => (asking ??= mint(settings, session).finally(() => (asking = undefined)));
}
