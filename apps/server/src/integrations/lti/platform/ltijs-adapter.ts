// ltijs builds our key set and signs deep link replies, over one connection's keys at a time. Its
// HTTP client cannot be given a timeout or an address check, so calls to an LMS are in services.ts.
import type { Deps } from '../../../platform/deps';
import { publishedKeys, signingKey } from '../connections/keys';
import type { DeepLinkSettings } from '../launch/message';
import type { Registered } from '../tables';

export async function keySetOf(deps: Deps, connectionId: string) {
  const { default: Keyset } = await import('ltijs/dist/Utils/Keyset.js');
  const keys = await publishedKeys(deps, connectionId);
  return Keyset.build({
    Get: () => keys.map(({ id, publicKey }) => ({ kid: id, key: publicKey })),
  });
}

export async function signDeepLinkReply(
  deps: Deps,
  { id, platform }: Registered,
  request: { deployment: string; settings: DeepLinkSettings },
  items: object[],
): Promise<string> {
  const { default: DeepLinking } = await import('ltijs/dist/Provider/Services/DeepLinking.js');
  const key = await signingKey(deps, id);
  const service = new DeepLinking(() => ({
    platformActive: () => true,
    platformClientId: () => platform.clientId,
    platformPrivateKey: () => key.pem,
    platformKid: () => key.id,
  }));
  const platformContext = { deepLinkingSettings: request.settings };
  const launch = { iss: platform.issuer, deploymentId: request.deployment, platformContext };
  return service.createDeepLinkingMessage(launch, items);
}
