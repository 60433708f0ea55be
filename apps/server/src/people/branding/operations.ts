import { createHash } from 'node:crypto';
import type { BrandSettings } from '@cybershield/core';
import { and, eq, exists, ne, sql } from 'drizzle-orm';
import { auditEvent, type Author } from '../../platform/audit/record';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import { aboutOrganisation } from '../organisations/operations';
import { isLogo, viewBrand, viewLogo } from './find';
import { logoRefusal, requireLogoType } from './logo-file';
import { preparePrint } from './logo-print';
import { brands, logos } from './tables';

export async function findSettings({ database }: Deps, organisationId: string) {
  const theirs = eq(brands.organisationId, organisationId);
  return (await database.orm.select().from(brands).where(theirs).get())?.settings ?? null;
}

function dropUnusedLogos({ database: { orm } }: Deps, organisationId: string) {
  const inUse = sql`coalesce((select ${brands.settings} ->> 'logoId' from ${brands}
    where ${brands.organisationId} = ${organisationId}), '')`;
  return orm
    .delete(logos)
    .where(and(eq(logos.organisationId, organisationId), ne(logos.id, inUse)));
}

/** Keeps a logo for the preview. Learners see it only once a brand is saved with its id. */
export async function uploadLogo(
  deps: Deps,
  author: Author,
  organisationId: string,
  upload: { file: Buffer; print: Buffer },
) {
  const { orm, write } = deps.database;
  const { file } = upload;
  const type = requireLogoType(file);
  const { print, ...shown } = preparePrint(upload.print);
  const id = createHash('sha256')
    .update(`${file.length}:`)
    .update(file)
    .update(print)
    .digest('hex');
  await write([
    dropUnusedLogos(deps, organisationId),
    orm
      .insert(logos)
      .values({ id, organisationId, type, file, print, ...shown })
      .onConflictDoNothing(),
    auditEvent(deps, author, { type: 'brand.logo-uploaded', ...aboutOrganisation(organisationId) }),
  ]);
  return viewLogo({ id, ...shown });
}

export const findLogoFile = ({ database }: Deps, id: string) =>
  database.orm
    .select({ type: logos.type, file: logos.file })
    .from(logos)
    .where(eq(logos.id, id))
    .get();

/** The brand that these settings would make. */
export async function draftBrand({ database }: Deps, organisationId: string, draft: BrandSettings) {
  if (draft.logoId === null) return viewBrand(draft, null);
  const { id, width, height, backdrop } = logos;
  const logo = await database.orm
    .select({ id, width, height, backdrop })
    .from(logos)
    .where(isLogo(organisationId, draft.logoId))
    .get();
  if (logo) return viewBrand(draft, logo);
  throw logoRefusal('That logo is no longer here. Choose its file again.');
}

export function saveBrand(
  deps: Deps,
  author: Author,
  organisationId: string,
  settings: BrandSettings,
) {
  const { database } = deps;
  const { orm } = database;
  const { logoId, productName: name } = settings;
  const logo = orm
    .select({ id: logos.id })
    .from(logos)
    .where(isLogo(organisationId, logoId ?? ''));
  return retryOnConflict(async () => {
    await draftBrand(deps, organisationId, settings);
    const before = await findSettings(deps, organisationId);
    const fields = (Object.keys(settings) as (keyof BrandSettings)[]).filter((field) =>
      before ? before[field] !== settings[field] : Boolean(settings[field]),
    );
    if (fields.length === 0) return;
    await database.write([
      ...(logoId === null ? [] : [precondition(database, exists(logo))]),
      orm
        .insert(brands)
        .values({ organisationId, settings })
        .onConflictDoUpdate({ target: brands.organisationId, set: { settings } }),
      dropUnusedLogos(deps, organisationId),
      auditEvent(deps, author, {
        type: 'brand.changed',
        ...aboutOrganisation(organisationId),
        details: { name, fields },
      }),
    ]);
  });
}

export async function removeBrand(deps: Deps, author: Author, organisationId: string) {
  if (!(await findSettings(deps, organisationId))) return;
  await deps.database.write([
    deps.database.orm.delete(brands).where(eq(brands.organisationId, organisationId)),
    dropUnusedLogos(deps, organisationId),
    auditEvent(deps, author, { type: 'brand.removed', ...aboutOrganisation(organisationId) }),
  ]);
}
