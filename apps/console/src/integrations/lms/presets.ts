import type { LmsKind } from '@cybershield/core';

/** An LMS's addresses, as the form holds them. */
export type Addresses = Record<
  'issuer' | 'authUrl' | 'tokenUrl' | 'keySetUrl' | 'tokenAudience' | 'origins',
  string
>;

export const NO_ADDRESSES: Addresses = {
  ...{ issuer: '', authUrl: '', tokenUrl: '', keySetUrl: '' },
  ...{ tokenAudience: '', origins: '' },
};

type Preset = (site: URL, clientId: string) => Partial<Addresses>;

const BLACKBOARD = 'https://developer.blackboard.com/api/v1';

const PRESETS: Partial<Record<LmsKind, Preset>> = {
  moodle({ origin, pathname }) {
    // Moodle may live in a folder, and the address may have been copied from one of its pages.
    const folder = pathname.replace(/\/((my|admin|course|login|mod)(\/.*)?|\w+\.php)?$/, '');
    const issuer = origin + folder;
    return {
      issuer,
      authUrl: `${issuer}/mod/lti/auth.php`,
      tokenUrl: `${issuer}/mod/lti/token.php`,
      keySetUrl: `${issuer}/mod/lti/certs.php`,
    };
  },
  canvas({ origin, hostname }) {
    const stage = /\.(beta\.|test\.)instructure\.com$/.exec(hostname)?.[1] ?? '';
    const sso = `https://sso.${stage}canvaslms.com`;
    return {
      issuer: `https://canvas.${stage}instructure.com`,
      authUrl: `${sso}/api/lti/authorize_redirect`,
      tokenUrl: `${sso}/login/oauth2/token`,
      keySetUrl: `${sso}/api/lti/security/jwks`,
      origins: origin,
    };
  },
  brightspace: ({ origin }) => ({
    issuer: origin,
    authUrl: `${origin}/d2l/lti/authenticate`,
    tokenUrl: 'https://auth.brightspace.com/core/connect/token',
    keySetUrl: `${origin}/d2l/.well-known/jwks`,
    tokenAudience: 'https://api.brightspace.com/auth/token',
  }),
  blackboard: ({ origin }, clientId) => ({
    issuer: 'https://blackboard.com',
    authUrl: `${BLACKBOARD}/gateway/oidcauth`,
    tokenUrl: `${BLACKBOARD}/gateway/oauth2/jwttoken`,
    keySetUrl:
      clientId && `${BLACKBOARD}/management/applications/${encodeURIComponent(clientId)}/jwks.json`,
    origins: origin,
  }),
};

export const hasPreset = (kind: LmsKind) => kind in PRESETS;

/** What an LMS's addresses usually are, given where people open it. */
export function presetFor(kind: LmsKind, site: string, clientId: string): Addresses {
  const address = site.includes('://') ? site.trim() : `https://${site.trim()}`;
  if (!URL.canParse(address)) return NO_ADDRESSES;
  return { ...NO_ADDRESSES, ...PRESETS[kind]?.(new URL(address), clientId.trim()) };
}
