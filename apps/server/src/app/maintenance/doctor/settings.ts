import { isLoopback } from '../../../platform/config/loopback';
import type { Settings } from '../../../platform/config/settings';
import { fault, ok, warning, type Finding } from './finding';

/** Settings that are valid one by one, but would not work as the operator expects. */
export function checkSettings({ isLocal, baseUrl, host, trustedProxies }: Settings): Finding[] {
  if (isLocal) {
    const fix = "For real use, give this command the server's settings, with NODE_ENV=production.";
    return [warning('This is local mode, which is for trying the product.', fix)];
  }
  const { protocol, hostname } = new URL(baseUrl);
  const doubts = [
    protocol === 'http:' &&
      !isLoopback(hostname) &&
      fault(
        'BASE_URL is plain HTTP, so passwords and sessions can be read on the way.',
        'Put the server behind a proxy with a certificate, and use its https:// address.',
      ),
    protocol === 'https:' &&
      trustedProxies === 0 &&
      warning(
        "TRUSTED_PROXIES is 0, so everyone has the proxy's address in the audit log and shares its rate limits.",
        'Set it to the number of proxies in front of the server, which is usually 1.',
      ),
    trustedProxies > 0 &&
      !isLoopback(host) &&
      warning(
        'The server believes X-Forwarded-For, and listens beyond this machine.',
        'Set HOST=127.0.0.1, unless a firewall or a container lets only the proxy reach it.',
      ),
  ].filter((each) => each !== false);
  return doubts.length > 0 ? doubts : [ok(`Production, at ${baseUrl}.`)];
}
