import { route } from '../../platform/http/route';
import { anyone } from '../../platform/http/access';
import { loadBundle } from './bundle';

const MOVED = { '/terms': '/terms-of-service', '/privacy': '/privacy-policy' };

export const webRoutes = [
  ...Object.entries(MOVED).map(([path, to]) =>
    route({ method: 'get', path, access: anyone }, ({ c }) => c.redirect(to, 301)),
  ),

  route({ method: 'get', path: '/sitemap.xml', access: anyone }, async ({ c, deps }) => {
    const { publicPaths } = await loadBundle(deps);
    const lines = [
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
      ...publicPaths.map((path) => `  <url><loc>${deps.settings.baseUrl}${path}</loc></url>`),
      '</urlset>\n',
    ];
    return c.body(lines.join('\n'), 200, { 'Content-Type': 'application/xml; charset=utf-8' });
  }),

  // The application's pages are not listed: a crawler has to fetch one to see its noindex.
  route({ method: 'get', path: '/robots.txt', access: anyone }, ({ c, deps }) =>
    c.text(`User-agent: *\nDisallow: /api/\n\nSitemap: ${deps.settings.baseUrl}/sitemap.xml\n`),
  ),
];
