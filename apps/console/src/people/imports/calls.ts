import { MINUTE_MS } from '@cybershield/core';
import type { ApiPaths, Schemas } from '../../kit/api/types';
import { api } from '../../kit/api/client';
import { saveFile } from '../../kit/api/save-file';

export type Preview = Schemas['MemberImport'];
export type ColumnField = Preview['columns'][number]['field'];
export type Meaning = NonNullable<Preview['statusWords'][number]['meaning']>;
type Query = NonNullable<ApiPaths['/api/v1/member-imports']['post']['parameters']['query']>;

/** The bytes are held, so that what is imported is what was previewed, even if the file is then edited. */
export interface StaffList {
  /** A file's name. Pasted cells have none. */
  name?: string;
  bytes: Blob;
}

/** What the admin has said about a list. The server works out whatever is left out. */
export interface Choices extends Pick<Query, 'encoding' | 'sheet' | 'dateOrder'> {
  columns?: ColumnField[];
  deactivatesMissing?: boolean;
  /** Held-back rows that are the members whom they match, each as `line:memberId`. */
  samePerson?: string[];
  /** What status words mean, by their keys. */
  statuses?: Record<string, Meaning>;
  /** The lines that look like rooms or service accounts, and are people. */
  people?: number[];
}

const MOST_LISTED = 200;
/** Those who would lose their access should all be there to check. */
const MOST_LISTED_WHEN_DEACTIVATING = 5000;
const TIMEOUT_MS = 15 * MINUTE_MS;

const flag = (isOn?: boolean) => (isOn ? ('true' as const) : undefined);

function upload({ bytes }: StaffList, choices: Choices, more?: Query) {
  const { columns, deactivatesMissing, samePerson, statuses = {}, people, ...rest } = choices;
  const query = {
    columns: columns?.join(','),
    deactivateMissing: flag(deactivatesMissing),
    samePerson: samePerson?.join(',') || undefined,
    statuses:
      Object.entries(statuses)
        .map((pair) => pair.join(':'))
        .join(',') || undefined,
    people: people?.join(',') || undefined,
    ...rest,
    ...more,
  };
  return {
    params: { query },
    headers: { 'Content-Type': 'application/octet-stream' },
    // The generated types call a file a string.
    body: '',
    bodySerializer: () => bytes,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  };
}

export function previewList(list: StaffList, choices: Choices) {
  const most = choices.deactivatesMissing ? MOST_LISTED_WHEN_DEACTIVATING : MOST_LISTED;
  return api.post('/api/v1/member-imports', upload(list, choices, { dryRun: 'true', most }));
}

export function importList(
  list: StaffList,
  choices: Choices,
  { invites, skipsFaults }: { invites: boolean; skipsFaults: boolean },
  confirmDeactivations: number,
) {
  const more = {
    invite: flag(invites),
    skipFaults: flag(skipsFaults),
    confirmDeactivations,
    most: 0,
  };
  return api.post('/api/v1/member-imports', upload(list, choices, more));
}

export const undoDeactivations = (importId: string) =>
  api.post('/api/v1/member-imports/{importId}/undo-deactivations', {
    params: { path: { importId } },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });

export const undoImport = (importId: string) =>
  api.post('/api/v1/member-imports/{importId}/undo', {
    params: { path: { importId } },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });

export async function downloadFaults(list: StaffList, choices: Choices) {
  const csv: unknown = await api.post('/api/v1/member-imports/faults', {
    ...upload(list, choices),
    parseAs: 'blob',
  });
  saveFile('rows-to-mend.csv', csv as Blob);
}
