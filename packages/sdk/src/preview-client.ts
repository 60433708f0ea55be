import { connect, type ServerOptions } from './connection';
import type { Schemas } from './types';

const MODULE = '/preview/courses/{courseId}/modules/{moduleId}';

/** The client for free access. The server stores nothing: send each reply's `saved` with the next action. */
export function createPreviewClient(options: ServerOptions) {
  const request = connect(options);
  const post =
    (route: 'actions' | 'practice') =>
    (courseId: string, moduleId: string, body: { saved?: string; action: Schemas['Action'] }) =>
      request('POST', `${MODULE}/${route}`, { path: { courseId, moduleId }, body });

  return {
    getCatalogue: () => request('GET', '/courses', {}),

    getModule: (courseId: string, moduleId: string) =>
      request('GET', MODULE, { path: { courseId, moduleId } }),

    act: post('actions'),
    /** Like `act`, but the quiz is open before the lesson is done. */
    practise: post('practice'),
  };
}

export type PreviewClient = ReturnType<typeof createPreviewClient>;
