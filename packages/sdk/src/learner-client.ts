import { connect, type ApiRequest, type ServerOptions } from './connection';
import { createTokenSource, learnerIdOf } from './token-source';
import type { GetToken, Schemas } from './types';

const MODULE = '/courses/{courseId}/modules/{moduleId}';

async function readFile(response: Response) {
  const encoded = /filename\*=UTF-8''(\S+)/.exec(response.headers.get('Content-Disposition') ?? '');
  const fileName = encoded?.[1] ? decodeURIComponent(encoded[1]) : 'Certificate.pdf';
  return { blob: await response.blob(), fileName };
}

/**
 * The client for one learner. It keeps their token in memory, and renews it when it expires.
 * If a later token names someone else, the call fails with `LEARNER_CHANGED` and is not sent.
 *
 * @example
 * const learner = createLearnerClient({ server, getToken: tokenFromUrl('/training-token') });
 * const { courses } = await learner.getProgress();
 */
export function createLearnerClient(options: ServerOptions & { getToken: GetToken }) {
  const request = connect(options);
  const { withToken, forgetToken } = createTokenSource(options.getToken);
  const signed: ApiRequest = (...call) => withToken((token) => connect(options, token)(...call));

  return {
    getCatalogue: () => request('GET', '/courses', {}),

    /** Drops the token, so that the next call asks `getToken` for another. */
    forgetToken,

    /** An opaque id for the learner, from their token. The server is not asked. */
    getLearnerId: () => withToken((token) => Promise.resolve(learnerIdOf(token))),

    /** The brand of the learner's organisation, or null. */
    getBrand: async () => (await signed('GET', '/me/brand', {})).brand,

    /** What anyone may know of an organisation's brand. It needs no token. */
    getPublicBrand: async (organisationId: string) =>
      (await request('GET', '/brands/{organisationId}', { path: { organisationId } })).brand,

    getProgress: () => signed('GET', '/me/progress', {}),

    /** Names a learner whose progress says `needsName`. */
    giveName: (name: string) => signed('POST', '/me/name', { body: { name } }),

    getModule: (courseId: string, moduleId: string) =>
      signed('GET', MODULE, { path: { courseId, moduleId } }),

    getModuleState: (courseId: string, moduleId: string) =>
      signed('GET', `/me${MODULE}`, { path: { courseId, moduleId } }),

    /** Records an action. After a failure, send it again with the same `action.id`. */
    act: (courseId: string, moduleId: string, body: { cycle: number; action: Schemas['Action'] }) =>
      signed('POST', `/me${MODULE}/actions`, { path: { courseId, moduleId }, body }),

    /** Has an answer marked and not recorded. Send each reply's `saved` with the next action. */
    practise: (
      courseId: string,
      moduleId: string,
      body: { saved?: string; action: Schemas['Action'] },
    ) => signed('POST', `/me${MODULE}/practice`, { path: { courseId, moduleId }, body }),

    /** Begins or resumes the refresher of a learner whose progress says `hasRefresher`. */
    startRefresher: () => signed('POST', '/me/refreshers', {}),

    /** Answers its next question. Only the first answer counts, so it is safe to send again. */
    answerRefresher: (refresherId: string, body: { questionId: string; optionId: string }) =>
      signed('POST', '/me/refreshers/{refresherId}/answers', { path: { refresherId }, body }),

    /** Ends the session behind a token from the sign-in pop-up. */
    signOut: () => signed('POST', '/me/sign-out', {}),

    listCertificates: (query: { limit?: number; offset?: number } = {}) =>
      signed('GET', '/me/certificates', { query }),

    downloadCertificate: (certificateId: string) =>
      signed('GET', '/me/certificates/{certificateId}/pdf', { path: { certificateId } }, readFile),
  };
}

export type LearnerClient = ReturnType<typeof createLearnerClient>;
