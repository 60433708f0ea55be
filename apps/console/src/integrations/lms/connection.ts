import type { Schemas } from '../../kit/api/types';
import { api, type InitFor } from '../../kit/api/client';
import { sectionPath } from '../paths';

export type Connection = Schemas['LtiConnection'];
export type Platform = NonNullable<Connection['platform']>;

export const CONNECTIONS = '/api/v1/organisation/lti-connections';
export const CONNECTION = `${CONNECTIONS}/{connectionId}` as const;

/** How often to look, while an LMS may register at any moment. */
export const POLL_MS = 2000;

/** The parameters of a route about this connection. */
export const on = ({ id }: { id: string }) => ({ params: { path: { connectionId: id } } });

export type Edits = InitFor<'patch', typeof CONNECTION>['body'];

export const change = (connection: Connection, body: Edits) =>
  api.patch(CONNECTION, { ...on(connection), body });

export const connectionPath = ({ id }: { id: string }, params?: Record<string, string>) =>
  sectionPath('lms', { connection: id, ...params });
