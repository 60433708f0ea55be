import type { Context } from 'hono';
import type { Site } from './site';

/** One page of a list, never more than the site's page size, with a link to the next. */
export function pageOf<Row>(c: Context, site: Site, rows: Row[]): Row[] {
  const { pageSize } = site.state.switches;
  const from = Number(c.req.query('from')) || 0;
  const end = from + Math.min(Number(c.req.query('limit')) || pageSize, pageSize);
  const link = (start: number, rel: string) => {
    const query = new URLSearchParams({ ...c.req.query(), from: String(start) });
    return `<${site.origin}${c.req.path}?${query.toString()}>; rel="${rel}"`;
  };
  const links = [link(0, 'first'), ...(end < rows.length ? [link(end, 'next')] : [])];
  c.header('Link', links.join(', '));
  return rows.slice(from, end);
}
