import type { ScormSettings } from '@cybershield/core';
import { strFromU8, unzipSync } from 'fflate';
import { BASICS, learnerWith } from './api';
import { testVisitor, type TestVisitor } from './visitor';

export const PACKAGES = '/organisation/scorm-packages';
export const LMS = 'https://lms.example';

type Choice = Partial<Pick<ScormSettings, 'courseId' | 'version' | 'origin'>>;

/** A package's files, and the settings that anyone who has them can read. */
export function unpack(zip: Uint8Array) {
  const entries = Object.entries(unzipSync(zip));
  const files = Object.fromEntries(entries.map(([name, bytes]) => [name, strFromU8(bytes)]));
  const settings: ScormSettings = JSON.parse(/\{.*\}/s.exec(files['settings.js']!)![0]);
  return { files, settings };
}

/** Makes and downloads a package as an admin, then uses its credential as its launcher would. */
export async function makePackage(server: string, admin: TestVisitor, choice?: Choice) {
  const body = { courseId: BASICS, version: '1.2', origin: LMS, ...choice };
  const id: string = (await admin.post(PACKAGES, body)).body.id;
  const headers = { Cookie: admin.cookie() };
  const response = await fetch(`${server}/api/v1${PACKAGES}/${id}/zip`, { headers });
  const { files, settings } = unpack(new Uint8Array(await response.arrayBuffer()));

  const launcher = testVisitor(server, { Authorization: `Bearer ${settings.credential}` });
  const mint = (learner: object, from: Record<string, string> = { Origin: settings.origin }) =>
    launcher.call('POST', '/scorm/learner-token', learner, from);
  return {
    ...{ id, files, settings, mint },
    disposition: response.headers.get('Content-Disposition'),
    /** One launch, which keeps its secret as an LMS would. */
    learner(learnerId: string, name = 'Reid, Ada', secret?: string) {
      async function getToken() {
        const { body } = await mint({ learnerId, name, secret });
        secret = body.secret;
        return body.token;
      }
      return { ...learnerWith(server, getToken), secret: () => secret };
    },
    revoke: () => admin.call('DELETE', `${PACKAGES}/${id}`),
  };
}

export type TestPackage = Awaited<ReturnType<typeof makePackage>>;
