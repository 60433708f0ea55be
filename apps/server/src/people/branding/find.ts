import {
  brandedTitle,
  palettesFor,
  type Brand,
  type BrandSettings,
  type Logo,
} from '@cybershield/core';
import { and, eq, sql } from 'drizzle-orm';
import { defineLookup } from '../../platform/db/lookup';
import type { Deps } from '../../platform/deps';
import { brands, logos } from './tables';

type StoredLogo = Omit<Logo, 'url'>;

const brandLookup = defineLookup<
  { id: string },
  { settings: BrandSettings; logo: StoredLogo | null } | null
>(
  (key) => sql`(
    select json_object('settings', json(${brands.settings}), 'logo', (
      select json_object('id', ${logos.id}, 'width', ${logos.width}, 'height', ${logos.height},
        'backdrop', ${logos.backdrop})
      from ${logos} where ${logos.id} = ${brands.settings} ->> 'logoId'
        and ${logos.organisationId} = ${brands.organisationId}))
    from ${brands} where ${brands.organisationId} = ${key('id')})`,
);

export const viewLogo = (logo: StoredLogo): Logo => ({ ...logo, url: `/logos/${logo.id}` });

export function viewBrand(settings: BrandSettings, logo: StoredLogo | null): Brand {
  const { productName, accent, radius, signatoryName, signatoryTitle: title } = settings;
  const { contactName, contactEmail: email, contactPhone: phone } = settings;
  return {
    ...{ productName, radius, logo: logo && viewLogo(logo), colours: palettesFor(accent) },
    signatory: signatoryName ? { name: signatoryName, title } : null,
    contact: contactName ? { name: contactName, email, phone } : null,
  };
}

/** An organisation's brand, or null where it has none. */
export async function findBrand(
  { database }: Deps,
  organisationId: string | null | undefined,
): Promise<Brand | null> {
  const found = organisationId && (await database.find(brandLookup, { id: organisationId }));
  return found ? viewBrand(found.settings, found.logo) : null;
}

/** As much of it as anyone may see, which names no person. */
export async function findPublicBrand(...whose: Parameters<typeof findBrand>) {
  const brand = await findBrand(...whose);
  return brand && { ...brand, signatory: null, contact: null };
}

/** A course's title as an organisation's people know it. For many, use core's `brandedTitle`. */
export const findCourseTitle = async (deps: Deps, organisationId: string, courseId: string) =>
  brandedTitle(deps.library.requireCourse(courseId).title, await findBrand(deps, organisationId));

export const isLogo = (organisationId: string, id: string) =>
  and(eq(logos.id, id), eq(logos.organisationId, organisationId));

/** A brand's logo as a PNG with no transparency, for e-mails and PDFs. */
export async function findPrintLogo({ database }: Deps, brand: Brand | null) {
  if (!brand?.logo) return undefined;
  const copies = database.orm.select({ png: logos.print }).from(logos);
  return (await copies.where(eq(logos.id, brand.logo.id)).get())?.png;
}
