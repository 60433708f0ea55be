/** What an API key may be allowed. A route names the one that it needs. */
export const SCOPES = ['tokens:create', 'members:read', 'members:write', 'records:read'] as const;
export type Scope = (typeof SCOPES)[number];
