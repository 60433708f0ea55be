import { withBrandedTitles, type Brand } from '@cybershield/core';
import { SiteContext, useSite } from '@cybershield/site';
import { BrandContext, brandCss, brandIcon } from '@cybershield/ui';
import favicon from '@cybershield/ui/favicon.svg';
import { useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { brandSourceOf, type Page } from '../pages';
import { useSessionState } from '../../session/store';

/** The document arrives in the right brand. From then on, this follows the page and the session. */
function useBrandOf(page: Page): Brand | null {
  const { brand: first } = useSite();
  const { session } = useSessionState();
  // It outlasts the session, so that logging out does not lead to a stranger's login page.
  const [latest, setLatest] = useState(first);
  if (session && JSON.stringify(session.brand) !== JSON.stringify(latest)) setLatest(session.brand);
  const source = brandSourceOf(page);
  return source && (source === 'address' ? first : latest);
}

/** Dresses a page in its organisation's brand, course titles included. */
export function Branded({ page, children }: { page: Page; children: ReactNode }) {
  const site = useSite();
  const brand = useBrandOf(page);
  const branded = useMemo(
    () => ({ ...site, brand, courses: withBrandedTitles(site.courses, brand) }),
    [site, brand],
  );
  useLayoutEffect(() => {
    document.getElementById('brand-style')?.replaceChildren(brandCss(brand));
    document.getElementById('icon')?.setAttribute('href', brand ? brandIcon(brand) : favicon);
  }, [brand]);

  return (
    <BrandContext value={brand}>
      <SiteContext value={branded}>{children}</SiteContext>
    </BrandContext>
  );
}
