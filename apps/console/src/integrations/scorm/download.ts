import type { Schemas } from '../../kit/api/types';
import { api } from '../../kit/api/client';
import { saveFile } from '../../kit/api/save-file';

export type ScormPackage = Schemas['ScormPackage'];

export const PACKAGES = '/api/v1/organisation/scorm-packages';

export const nameOf = ({ title, version }: ScormPackage) => `${title}, SCORM ${version}`;

export async function download({ id, title, version }: ScormPackage): Promise<void> {
  const zip: unknown = await api.get(`${PACKAGES}/{packageId}/zip`, {
    params: { path: { packageId: id } },
    parseAs: 'blob',
  });
  saveFile(`${title} - SCORM ${version}.zip`, zip as Blob);
}
