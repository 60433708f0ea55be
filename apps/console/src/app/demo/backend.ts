import { DEMO_COURSE_ID } from '@cybershield/core';
import { createPreviewBackend, type Backend } from '@cybershield/player';
import { api } from '../../kit/api/client';
import { readCourses } from './catalogue';
import { disabled } from './disabled';
import { sampleCertificate } from './fixtures/certificate';
import { personaOf } from './persona';
import { progressIn, readProgress } from './progress';
import { demoStore, remember } from './store';

const MODULE = '/api/v1/demo/courses/{courseId}/modules/{moduleId}';

async function demoCourse() {
  const course = (await readCourses()).find(({ id }) => id === DEMO_COURSE_ID);
  if (!course) throw new Error(`The demo needs the course "${DEMO_COURSE_ID}".`);
  return course;
}

const preview = createPreviewBackend({
  mode: 'learner',
  mediaUrl: (path) => new URL(path, location.origin).href,
  client: {
    getCatalogue: async () => ({ courses: [{ ...(await demoCourse()), nextCourseId: null }] }),
    getModule: (courseId, moduleId) =>
      api.get(MODULE, { params: { path: { courseId, moduleId } } }),
    act: (courseId, moduleId, body) =>
      api.post(`${MODULE}/actions`, { params: { path: { courseId, moduleId } }, body }),
  },
  store: {
    get: readProgress,
    // A video saves its place as it leaves the screen, which may be after the demo has ended.
    set: (_courseId, entries) =>
      demoStore.getState() && remember('progress', JSON.stringify(entries)),
  },
});

/** The visitor's training record. The server marks the answers, and this browser keeps the rest. */
export const demoBackend: Backend = {
  ...preview,
  isDemo: true,
  // The profile also lists the courses that the demo leaves locked.
  getProgress: async () => ({ courses: (await readCourses()).map(progressIn) }),
  downloadCertificate: () => Promise.reject(disabled('Downloading a certificate')),

  async listCertificates() {
    const person = personaOf(demoStore.getState() ?? 'employee');
    const today = new Date().toISOString();
    const certificates = [null, await demoCourse()].map((course) =>
      sampleCertificate(person, course, today),
    );
    return { certificates, total: certificates.length };
  },
};
