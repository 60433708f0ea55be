import type { ScormSettings } from '@cybershield/core';
import { CyberShieldError, errorFrom } from '@cybershield/sdk';
import { showNotice } from './notice';
import { noticeFor } from './notices';

const TIMEOUT_MS = 20_000;
const UNREACHABLE = { code: 'SERVER_UNREACHABLE', message: 'No usable reply came.' };

/** Calls a route under /api/v1/scorm with the package's credential. With a body, it is a POST. */
export async function callAsPackage<Reply>(
  settings: ScormSettings,
  path: string,
  body?: object,
): Promise<Reply> {
  const response = await fetch(`${settings.server}/api/v1/scorm/${path}`, {
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    headers: { Authorization: `Bearer ${settings.credential}`, 'Content-Type': 'application/json' },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((cause: unknown) => {
    throw new CyberShieldError({ ...UNREACHABLE, status: 0, cause });
  });
  const reply = (await response.json().catch(() => null)) as Reply | null;
  if (response.ok && reply) return reply;
  const refusal = errorFrom(response, reply, UNREACHABLE);
  const notice = noticeFor(refusal.code, settings);
  if (notice) showNotice(notice);
  throw refusal;
}
