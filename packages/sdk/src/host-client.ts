import type { operations } from './api.generated';
import { connect, type ServerOptions } from './connection';
import { listing } from './paging';
import type { Schemas } from './types';

type Query<Id extends keyof operations> = NonNullable<operations[Id]['parameters']['query']>;
type Body<
  Id extends 'createMember' | 'changeMember' | 'setAbsence' | 'createGroup' | 'changeImportChoice',
> = operations[Id]['requestBody']['content']['application/json'];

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
  const request = connect(options, apiKey);

  return {
    getCatalogue: () => connect(options)('GET', '/courses', {}),
    /** Mints a short-lived token for one person, who becomes a member on first use. */
    createLearnerToken: (learner: Schemas['Learner']) =>
      request('POST', '/learner-tokens', { body: learner }),

    members: {
      ...listing((query?: Query<'listMembers'>) => request('GET', '/members', { query }), {
        sort: 'id',
      }),
      /** The member that your own id names, even one who is deactivated. */
      async find(externalId: string | number): Promise<Schemas['Member'] | undefined> {
        const query = { externalId: String(externalId), status: 'all' as const };
        const { rows } = await request('GET', '/members', { query });
        return rows[0];
      },
      /** A member with every cycle, attempt and certificate. */
      getRecord: (memberId: string) =>
        request('GET', '/members/{memberId}', { path: { memberId } }),
      /** Whether they have done what is asked of them, today. */
      getCompliance: (memberId: string) =>
        request('GET', '/members/{memberId}/compliance', { path: { memberId } }),
      /** Adds or updates the member with this `externalId`. It invites nobody new, and is safe to repeat. */
      save: (details: Schemas['MemberDetails']) => request('PUT', '/members', { body: details }),
      /** Adds someone, and e-mails them an invitation to the hosted site if they have an address. */
      invite: (person: Body<'createMember'>) => request('POST', '/members', { body: person }),
      change: (memberId: string, edits: Body<'changeMember'>) =>
        request('PATCH', '/members/{memberId}', { path: { memberId }, body: edits }),
      /** Ends access and frees the seat, keeping the record. Only an admin can undo it. */
      deactivate: (memberId: string) =>
        request('POST', '/members/{memberId}/deactivate', { path: { memberId } }),
      /** Sets when they are away, in place of any dates that they have. `until` is the last day. */
      setAbsence: (memberId: string, dates: Body<'setAbsence'>) =>
        request('PUT', '/members/{memberId}/absence', { path: { memberId }, body: dates }),
      /** Marks them as back from today, or cancels time away that is still to come. */
      endAbsence: (memberId: string) =>
        request('DELETE', '/members/{memberId}/absence', { path: { memberId } }),
      /** Starts a new cycle of one course, or of them all. */
      reset: (memberId: string, courseId?: string) =>
        request('POST', '/members/{memberId}/course-resets', {
          path: { memberId },
          body: { courseId },
        }),
      /** Erases the person, with their record and certificates. */
      delete: (memberId: string) =>
        request('DELETE', '/members/{memberId}', { path: { memberId } }),
    },

    groups: {
      /** Every group, in order of name. `members.all({ groupId })` gives its people. */
      list: async () => (await request('GET', '/groups', {})).groups,
      /** An empty list or, with a `rule`, a group that follows people's details. */
      create: (group: Body<'createGroup'>) => request('POST', '/groups', { body: group }),
      /** Makes a list hold just these members. It is safe to repeat. */
      setMembers: (groupId: string, memberIds: string[]) =>
        request('PUT', '/groups/{groupId}/members', { path: { groupId }, body: { memberIds } }),
    },

    imports: {
      /** The imports of the last 30 days that can be undone, newest first. */
      listUndoable: async () => (await request('GET', '/member-imports/undoable', {})).imports,
      /** Reactivates everyone whom an import deactivated, or nobody if the seats do not suffice. */
      undoDeactivations: (importId: string) =>
        request('POST', '/member-imports/{importId}/undo-deactivations', { path: { importId } }),
      /** Takes back all that an import did, apart from what has changed since. */
      undo: (importId: string) =>
        request('POST', '/member-imports/{importId}/undo', { path: { importId } }),
      /** What is remembered about headings, status words and dates. */
      listChoices: async () => (await request('GET', '/member-imports/choices', {})).choices,
      changeChoice: (choiceId: string, body: Body<'changeImportChoice'>) =>
        request('PATCH', '/member-imports/choices/{choiceId}', { path: { choiceId }, body }),
      forgetChoice: (choiceId: string) =>
        request('DELETE', '/member-imports/choices/{choiceId}', { path: { choiceId } }),
    },

    progress: listing((query?: Query<'listProgress'>) => request('GET', '/progress', { query })),

    certificates: {
      ...listing((query?: Query<'listAllCertificates'>) =>
        request('GET', '/certificates', { query }),
      ),
      download: ({
        id: certificateId,
        memberId,
      }: {
        id: string;
        memberId: string;
      }): Promise<Blob> =>
        request(
          'GET',
          '/members/{memberId}/certificates/{certificateId}/pdf',
          { path: { memberId, certificateId } },
          (response) => response.blob(),
        ),
    },
  };
}

export type HostClient = ReturnType<typeof createHostClient>;
