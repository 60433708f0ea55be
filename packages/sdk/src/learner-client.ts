import { withBearer, connect, inModule, type ServerOptions } from './connection';
import { createTokenSource, learnerIdOf } from './token-source';
import type { GetToken, Schemas } from './types';

function fileNameOf(response: Response): string {
  const encoded = /filename\*=UTF-8''(\S+)/.exec(response.headers.get('Content-Disposition') ?? '');
  return encoded?.[1] ? decodeURIComponent(encoded[1]) : 'Certificate.pdf';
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
  const { api, send, getCatalogue } = connect(options);
  const { withToken, forgetToken } = createTokenSource(options.getToken);
  const signed = <Data>(
    call: (auth: ReturnType<typeof withBearer>) => Parameters<typeof send<Data>>[0],
  ) => withToken((token) => send(call(withBearer(token))));

  return {
    getCatalogue,

    /** Drops the token, so that the next call asks `getToken` for another. */
    forgetToken,

    /** An opaque id for the learner, from their token. The server is not asked. */
    getLearnerId: () => withToken((token) => Promise.resolve(learnerIdOf(token))),

    /** The brand of the learner's organisation, or null. */
    getBrand: async () => (await signed((auth) => api.GET('/api/v1/me/brand', auth))).brand,

    /** What anyone may know of an organisation's brand. It needs no token. */
    async getPublicBrand(organisationId: string) {
      const params = { path: { organisationId } };
      return (await send(api.GET('/api/v1/brands/{organisationId}', { params }))).brand;
    },

    getProgress: () => signed((auth) => api.GET('/api/v1/me/progress', auth)),

    /** Names a learner whose progress says `needsName`. */
    giveName: (name: string) =>
      signed((auth) => api.POST('/api/v1/me/name', { ...auth, body: { name } })),

    getModule: (courseId: string, moduleId: string) =>
      signed((auth) =>
        api.GET('/api/v1/courses/{courseId}/modules/{moduleId}', {
          ...auth,
          ...inModule(courseId, moduleId),
        }),
      ),

    getModuleState: (courseId: string, moduleId: string) =>
      signed((auth) =>
        api.GET('/api/v1/me/courses/{courseId}/modules/{moduleId}', {
          ...auth,
          ...inModule(courseId, moduleId),
        }),
      ),

    /** Records an action. After a failure, send it again with the same `action.id`. */
    act: (courseId: string, moduleId: string, body: { cycle: number; action: Schemas['Action'] }) =>
      signed((auth) =>
        api.POST('/api/v1/me/courses/{courseId}/modules/{moduleId}/actions', {
          ...auth,
          ...inModule(courseId, moduleId),
          body,
        }),
      ),

    /** Has an answer marked and not recorded. Send each reply's `saved` with the next action. */
    practise: (
      courseId: string,
      moduleId: string,
      body: { saved?: string; action: Schemas['Action'] },
    ) =>
      signed((auth) =>
        api.POST('/api/v1/me/courses/{courseId}/modules/{moduleId}/practice', {
          ...auth,
          ...inModule(courseId, moduleId),
          body,
        }),
      ),

    /** Begins or resumes the refresher of a learner whose progress says `hasRefresher`. */
    startRefresher: () => signed((auth) => api.POST('/api/v1/me/refreshers', auth)),

    /** Answers its next question. Only the first answer counts, so it is safe to send again. */
    answerRefresher: (refresherId: string, body: { questionId: string; optionId: string }) =>
      signed((auth) =>
        api.POST('/api/v1/me/refreshers/{refresherId}/answers', {
          ...auth,
          params: { path: { refresherId } },
          body,
        }),
      ),

    /** Ends the session behind a token from the sign-in pop-up. */
    signOut: () => signed((auth) => api.POST('/api/v1/me/sign-out', auth)),

    listCertificates: (query: { limit?: number; offset?: number } = {}) =>
      signed((auth) => api.GET('/api/v1/me/certificates', { ...auth, params: { query } })),

    downloadCertificate: (certificateId: string) =>
      withToken(async (token) => {
        const reply = api.GET('/api/v1/me/certificates/{certificateId}/pdf', {
          ...withBearer(token),
          params: { path: { certificateId } },
          parseAs: 'blob',
        });
        return { blob: await send(reply), fileName: fileNameOf((await reply).response) };
      }),
  };
}

export type LearnerClient = ReturnType<typeof createLearnerClient>;
