import type { Settings } from '../../../platform/config/settings';
import { causeOf, fault, ok, readingOf, TIMEOUT_MS, warning } from './finding';
import type { ClockReading, Finding } from './finding';

function fixFor(code: string): string {
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return 'Check BASE_URL, and its DNS record.';
  if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(code)) {
    return 'Give the proxy a current certificate for this name, with its whole chain. For a private authority, set NODE_EXTRA_CA_CERTS.';
  }
  return 'Start the server and its proxy, and check BASE_URL and the firewall.';
}

function judge({ status, headers }: Response, { baseUrl, port }: Settings): Finding[] {
  const movedTo = headers.get('Location');
  if (movedTo) {
    const fix = 'Set BASE_URL to the address that it ends at, with no sign-in page in front.';
    return [fault(`${baseUrl} redirects to ${movedTo}.`, fix)];
  }
  // Every reply of ours carries one.
  if (!headers.has('X-Request-Id') || !headers.has('Content-Security-Policy')) {
    const fix = `Start the server, and have the proxy pass every path to port ${port} and return its headers.`;
    return [fault(`${baseUrl} answers ${status}, but not as CyberShield does.`, fix)];
  }
  if (status !== 200) {
    return [fault(`The server at ${baseUrl} answers ${status}.`, 'Its log gives the reason.')];
  }
  const framing = warning(
    'The proxy adds X-Frame-Options, so an LMS cannot show the training in a frame.',
    'Remove that header from the proxy. Each page says for itself who may frame it.',
  );
  return [ok(`${baseUrl} answers.`), ...(headers.has('X-Frame-Options') ? [framing] : [])];
}

/** Asks as a browser would, so through DNS, the certificate and the proxy. */
export async function checkAddress(
  settings: Settings,
): Promise<{ findings: Finding[]; clock?: ClockReading }> {
  const { baseUrl } = settings;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const reply = await fetch(`${baseUrl}/healthz`, { redirect: 'manual', signal });
    await reply.body?.cancel();
    return {
      findings: judge(reply, settings),
      clock: readingOf(baseUrl, reply.headers.get('Date')),
    };
  } catch (error) {
    const { code, message } = causeOf(error);
    return { findings: [fault(`${baseUrl} does not answer: ${message}.`, fixFor(code))] };
  }
}
