import type { SiteData } from '@cybershield/site';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { App } from './app';
import { simulate } from './demo/simulate';
import { followDemo } from './demo/store';
import { loadShell } from './layout/shell-parts';
import { APP_PAGES } from './pages';
import { createRoutes, findPage } from './routes';
import { interceptRequests } from '../kit/api/client';
import { startSession } from '../session/actions';
import '../kit/styles.css';

// zod would otherwise try `eval`, which our Content-Security-Policy forbids. It loads later.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

async function start(root: HTMLElement, site: SiteData) {
  const page = findPage(location.pathname);
  const isPrerendered = !APP_PAGES.includes(page);
  followDemo();
  interceptRequests(simulate);
  const session = startSession();
  const app = (
    <BrowserRouter>
      <App site={site} routes={await createRoutes(isPrerendered ? page : undefined)} />
    </BrowserRouter>
  );
  if (isPrerendered) return void hydrateRoot(root, app);
  // The first markup stays up until we know who is here, while the page's code is fetched.
  page.load?.().catch(() => undefined);
  if (page.access) void loadShell();
  await session;
  createRoot(root).render(app);
}

const root = document.getElementById('root');
const data = document.getElementById('site-data')?.textContent;
if (root && data) void start(root, JSON.parse(data) as SiteData);
