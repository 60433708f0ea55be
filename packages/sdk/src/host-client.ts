import type { operations } from './api.generated';
import { withBearer, connect, type ServerOptions } from './connection';
import { listing } from './paging';
import type { Schemas } from './types';

type Query<Id extends keyof operations> = NonNullable<operations[Id]['parameters']['query']>;
type Body<Id extends 'createMember' | 'changeMember'> =
  operations[Id]['requestBody']['content']['application/json'];

/**
 * The client for your backend. Its API key must never reach a browser.
 *
 * @example
 * const cybershield = createHostClient({ server, apiKey: process.env.CYBERSHIELD_API_KEY });
 * const { token } = await cybershield.createLearnerToken({ externalId: user.id, name: user.name });
 * for await (const row of cybershield.progress.all({ changedSince: '2026-03-01' })) save(row);
 */
export function createHostClient(options: ServerOptions & { apiKey: string | undefined }) {
  const apiKey = options.apiKey?.trim();
  if (!apiKey) throw new TypeError('createHostClient needs an apiKey. Is its variable set?');
  const { api, send, getCatalogue } = connect(options);
  const key = withBearer(apiKey);
  const asking = <Asked>(query: Asked) => ({ ...key, params: { query } });
  const about = (memberId: string) => ({ ...key, params: { path: { memberId } } });

  return {
    getCatalogue,
    /** Mints a short-lived token for one person, who becomes a member on first use. */
    createLearnerToken: (learner: Schemas['Learner']) =>
      send(api.POST('/api/v1/learner-tokens', { ...key, body: learner })),

    members: {
      ...listing(
        (query?: Query<'listMembers'>) => send(api.GET('/api/v1/members', asking(query))),
        { sort: 'id' },
      ),
      /** The member that your own id names, even one who is deactivated. */
      async find(externalId: string | number): Promise<Schemas['Member'] | undefined> {
        const { rows } = await send(
          api.GET(
            '/api/v1/members',
            asking({ externalId: String(externalId), status: 'all' as const }),
          ),
        );
        return rows[0];
      },
      /** A member with every cycle, attempt and certificate. */
      getRecord: (memberId: string) => send(api.GET('/api/v1/members/{memberId}', about(memberId))),
      /** Adds or updates the member with this `externalId`. It sends no e-mail, and is safe to repeat. */
      save: (details: Schemas['MemberDetails']) =>
        send(api.PUT('/api/v1/members', { ...key, body: details })),
      /** E-mails someone an invitation to learn on the hosted site. */
      invite: (person: Body<'createMember'>) =>
        send(api.POST('/api/v1/members', { ...key, body: person })),
      change: (memberId: string, edits: Body<'changeMember'>) =>
        send(api.PATCH('/api/v1/members/{memberId}', { ...about(memberId), body: edits })),
      /** Ends access and frees the seat, keeping the record. Only an admin can undo it. */
      deactivate: (memberId: string) =>
        send(api.POST('/api/v1/members/{memberId}/deactivate', about(memberId))),
      /** Starts a new cycle of one course, or of them all. */
      reset: (memberId: string, courseId?: string) =>
        send(
          api.POST('/api/v1/members/{memberId}/course-resets', {
            ...about(memberId),
            body: { courseId },
          }),
        ),
      /** Erases the person, with their record and certificates. */
      delete: (memberId: string) => send(api.DELETE('/api/v1/members/{memberId}', about(memberId))),
    },

    imports: {
      /** The imports of the last 30 days whose deactivations can be undone, newest first. */
      listUndoable: async () =>
        (await send(api.GET('/api/v1/member-imports/undoable', key))).imports,
      /** Reactivates everyone whom an import deactivated, or nobody if the seats do not suffice. */
      undoDeactivations: (importId: string) =>
        send(
          api.POST('/api/v1/member-imports/{importId}/undo-deactivations', {
            ...key,
            params: { path: { importId } },
          }),
        ),
    },

    progress: listing((query?: Query<'listProgress'>) =>
      send(api.GET('/api/v1/progress', asking(query))),
    ),

    certificates: {
      ...listing((query?: Query<'listAllCertificates'>) =>
        send(api.GET('/api/v1/certificates', asking(query))),
      ),
      download: ({
        id: certificateId,
        memberId,
      }: {
        id: string;
        memberId: string;
      }): Promise<Blob> =>
        send(
          api.GET('/api/v1/members/{memberId}/certificates/{certificateId}/pdf', {
            ...{ ...key, params: { path: { memberId, certificateId } } },
            parseAs: 'blob',
          }),
        ),
    },
  };
}

export type HostClient = ReturnType<typeof createHostClient>;
