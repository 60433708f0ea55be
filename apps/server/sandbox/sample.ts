import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY_MS } from '@cybershield/core';
import { keyActor } from '../src/people/access/actor';
import { createApiKey } from '../src/people/api-keys/operations';
import { OPERATOR } from '../src/platform/audit/record';
import type { Deps } from '../src/platform/deps';
import { countSeats } from '../src/people/members/seats';
import {
  allowOrigin,
  createOrganisation,
  findOrganisation,
} from '../src/people/organisations/operations';
import { SCOPES } from '../src/platform/http/scopes';
import { prepareAccounts, type SampleAccount } from './accounts';
import { prepareCard, seedSiteStaff } from './cards';
import { seedStaff } from './seed';
import { seedAbsences } from './seed-absences';
import { seedAssignments } from './seed-assignments';
import { seedGroups } from './seed-groups';
import { SAMPLE_ORGANISATION } from './staff';

/** The contents of `sample.json`. */
export interface Sample {
  baseUrl: string;
  intranetUrl: string;
  apiKey: string;
  freeSeats: number;
  accounts: SampleAccount[];
  /** Null once the sample sign-in card has been replaced. */
  cardCode: string | null;
}

/** What the last start wrote. If the file has gone or is damaged, its secrets are made anew. */
async function readKept(file: string): Promise<Partial<Sample>> {
  try {
    return { ...(JSON.parse(await readFile(file, 'utf8')) as Sample) };
  } catch {
    return {};
  }
}

const ifItWorks = (deps: Deps, apiKey = '') =>
  keyActor(deps, apiKey, '').then(
    () => apiKey,
    () => null,
  );

/** Creates the sample organisation on the first start, and keeps `sample.json` true on each. */
export async function prepareSample(deps: Deps, intranetUrl: string): Promise<Sample> {
  const { id } = SAMPLE_ORGANISATION;
  const { dataDir, baseUrl } = deps.settings;
  const file = join(dataDir, 'sample.json');
  const isNew = !(await findOrganisation(deps, id));
  // It is founded before its staff's made-up history begins.
  const earlier = { ...deps, clock: () => deps.clock() - 100 * DAY_MS };
  if (isNew) await createOrganisation(earlier, OPERATOR, { ...SAMPLE_ORGANISATION, endsAt: null });

  const kept = await readKept(file);
  const details = { name: 'Sample intranet', scopes: [...SCOPES] };
  const apiKey =
    (await ifItWorks(deps, kept.apiKey)) ??
    (await createApiKey(deps, OPERATOR, id, details)).secret;
  const key = await keyActor(deps, apiKey, '127.0.0.1');
  // The intranet also answers as "localhost", which is what people type.
  for (const origin of [intranetUrl, intranetUrl.replace('127.0.0.1', 'localhost')]) {
    if (!key.entitlement.origins.includes(origin)) await allowOrigin(deps, OPERATOR, id, origin);
  }
  if (isNew) {
    await seedStaff(deps, key);
    await seedSiteStaff(deps);
    await seedGroups(deps);
    await seedAssignments(deps);
    await seedAbsences(deps);
  }

  const accounts = await prepareAccounts(deps, kept.accounts ?? []);
  const cardCode = await prepareCard(deps, kept.cardCode ?? '');
  const { seats, used } = await countSeats(deps.database, id);
  const sample = { baseUrl, intranetUrl, apiKey, freeSeats: seats - used, accounts, cardCode };
  await writeFile(file, `${JSON.stringify(sample, null, 2)}\n`, { mode: 0o600 });
  return sample;
}
