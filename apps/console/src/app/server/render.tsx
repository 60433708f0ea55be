// The entry of dist/web/render.mjs, which the server loads as it would any other built file.
import { NOT_FOUND_PAGE, SITE_PAGES, toSiteData, type SiteSources } from '@cybershield/site';
import { Loading, OLD_BROWSER_SCRIPT, Shell, THEME_SCRIPT } from '@cybershield/ui';
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router';
import { App } from '../app';
import { APP_PAGES, brandSourceOf } from '../pages';
import { createRoutes, findPage } from '../routes';
import { Document } from './document';

export { renderLaunch } from './launch-document';

export const publicPaths = SITE_PAGES.map(({ path }) => path);
export const inlineScripts = [THEME_SCRIPT, OLD_BROWSER_SCRIPT];

/** What an application page shows until the script has found out who is there. */
const Starting = () => (
  <Shell>
    <div className="pt-24 noscript:hidden">
      <Loading />
    </div>
    <noscript>
      <p className="page py-24 text-center">
        This page needs JavaScript. Please turn it on, or{' '}
        <a href="/" className="link">
          return to the home page
        </a>
        .
      </p>
    </noscript>
  </Shell>
);

export function pageAt(pathname: string) {
  const page = findPage(pathname);
  const isMissing = page === NOT_FOUND_PAGE;

  async function render(sources: SiteSources): Promise<string> {
    const site = toSiteData(sources);
    const body = APP_PAGES.includes(page) ? (
      <Starting />
    ) : (
      <StaticRouter location={isMissing ? '/not-found' : page.path}>
        <App site={site} routes={await createRoutes(page)} />
      </StaticRouter>
    );
    const listing = SITE_PAGES.find((each) => each === page);
    const html = renderToString(body);
    const document = <Document site={site} title={page.title} listing={listing} html={html} />;
    return `<!doctype html>${renderToStaticMarkup(document)}`;
  }

  const keepsOpener = page.keepsOpener ?? false;
  return { id: page.path, isMissing, keepsOpener, brandFrom: brandSourceOf(page), render };
}
