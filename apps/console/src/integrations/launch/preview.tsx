import type { LaunchTarget } from '@cybershield/core';
import { createPreviewBackend } from '@cybershield/player';
import { useState } from 'react';
import { ActivityPlayer } from './activity-player';
import type { LaunchApi, ViewProps } from './api';

const MODULE = '/api/v1/lti/courses/{courseId}/modules/{moduleId}';

const previewOf = (api: LaunchApi, target: LaunchTarget) =>
  createPreviewBackend({
    mediaUrl: (path) => new URL(path, location.origin).href,
    client: {
      // The pass opens only the activity's own course, so no other is offered.
      async getCatalogue() {
        const { courses } = await api.get('/api/v1/courses');
        const own = courses.find(({ id }) => id === target.courseId);
        return { courses: own ? [{ ...own, nextCourseId: null }] : courses };
      },
      getModule: (courseId, moduleId) =>
        api.get(MODULE, { params: { path: { courseId, moduleId } } }),
      act: (courseId, moduleId, body) =>
        api.post(`${MODULE}/actions`, { params: { path: { courseId, moduleId } }, body }),
    },
  });

/** The activity as a learner sees it, with no seat and no record. */
export function Preview({ api, launch }: ViewProps<'preview' | 'teacher'>) {
  const [backend] = useState(() => previewOf(api, launch));
  return <ActivityPlayer activity={launch} backend={backend} />;
}
