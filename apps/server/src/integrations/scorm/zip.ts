import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ScormSettings } from '@cybershield/core';
import { strToU8, zipSync } from 'fflate';
import { findCourseTitle } from '../../people/branding/find';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { launcherPage } from './launcher-page';
import { manifestOf } from './manifest';
import type { ScormPackage } from './tables';

/** The file for an LMS, under the course's title as the organisation's brand has it now. */
export async function zipPackage(deps: Deps, scormPackage: ScormPackage) {
  const { organisationId, courseId, version, origin, credential, revokedAt } = scormPackage;
  if (revokedAt !== null) {
    throw new ApiError('NOT_FOUND', 'This SCORM package has been revoked. Make a new one.');
  }
  const title = await findCourseTitle(deps, organisationId, courseId);
  const server = deps.settings.baseUrl;
  const settings: ScormSettings = { server, credential, courseId, version, origin };
  const files = {
    'index.html': strToU8(launcherPage(title)),
    'settings.js': strToU8(`window.scormSettings = ${JSON.stringify(settings, null, 2)};\n`),
    'launcher.js': await readFile(join(deps.assetsDir, 'scorm/launcher.js')),
  };
  const manifest = manifestOf({ courseId, version, title, files: Object.keys(files) });
  return { title, zip: zipSync({ 'imsmanifest.xml': strToU8(manifest), ...files }) };
}
