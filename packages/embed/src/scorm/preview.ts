import type { ScormSettings } from '@cybershield/core';
import { createPreviewBackend, type Backend, type Brand } from '@cybershield/player';
import { createPreviewClient } from '@cybershield/sdk';
import { callAsPackage } from './package-api';

const pathOf = (courseId: string, moduleId: string) => `courses/${courseId}/modules/${moduleId}`;

/** The package's course, with no member, seat or record. */
export function previewOf(settings: ScormSettings): Backend {
  const { server } = settings;
  const backend = createPreviewBackend({
    mediaUrl: (path) => new URL(path, server).href,
    client: {
      async getCatalogue() {
        const { courses } = await createPreviewClient({ server }).getCatalogue();
        const own = courses.filter(({ id }) => id === settings.courseId);
        return { courses: own.map((course) => ({ ...course, nextCourseId: null })) };
      },
      getModule: (courseId, moduleId) => callAsPackage(settings, pathOf(courseId, moduleId)),
      act: (courseId, moduleId, body) =>
        callAsPackage(settings, `${pathOf(courseId, moduleId)}/actions`, body),
    },
  });
  const getBrand = async () =>
    (await callAsPackage<{ brand: Brand | null }>(settings, 'brand')).brand;
  return { ...backend, getBrand };
}
