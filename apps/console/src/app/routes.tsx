import { NotFound, NOT_FOUND_PAGE, SITE_PAGES } from '@cybershield/site';
import { lazy, type ComponentType } from 'react';
import { matchRoutes, type RouteObject } from 'react-router';
import { Branded } from './layout/branded';
import { Layout } from './layout/layout';
import { reloadForPage } from './layout/load-failure';
import { APP_PAGES, type Page } from './pages';

const PAGES: Page[] = [...SITE_PAGES, ...APP_PAGES, NOT_FOUND_PAGE];

export function findPage(pathname: string): Page {
  const routes = PAGES.map((page) => ({ path: page.path, caseSensitive: true, page }));
  return matchRoutes(routes, pathname)?.[0]?.route.page ?? NOT_FOUND_PAGE;
}

async function loadScreen(page: Page): Promise<ComponentType> {
  if (!APP_PAGES.includes(page)) return (await page.load?.()) ?? NotFound;
  const [{ AppPage }, Screen = NotFound] = await Promise.all([
    import('../session/guard'),
    page.load?.(),
  ]);
  return function GuardedScreen() {
    return (
      <AppPage access={page.access} isOpenToCards={page.isOpenToCards}>
        <Screen />
      </AppPage>
    );
  };
}

/** The routes, with one page's screen loaded ahead so that its prerendered HTML never blinks. */
export async function createRoutes(loadedAhead?: Page): Promise<RouteObject[]> {
  const ready = loadedAhead && (await loadScreen(loadedAhead));
  return PAGES.map((page) => {
    const Screen: ComponentType =
      ready && page === loadedAhead
        ? ready
        : lazy(async () => ({ default: await loadScreen(page).catch(reloadForPage) }));
    return {
      path: page.path,
      caseSensitive: true,
      element: (
        <Branded page={page}>
          <Layout page={page}>
            <Screen />
          </Layout>
        </Branded>
      ),
    };
  });
}
