import { Hono } from 'hono';
import { requireMedia, type AccessTokens } from './access-tokens';
import { pageOf } from './paging';
import type { Site } from './site';
import { byId } from './state';
import { MEDIA, roleUri, SCOPE } from './vocabulary';

/** Names and Role Provisioning. As in Moodle, roles have their short names here. */
export function rosterService(site: Site, { requireScope }: AccessTokens): Hono {
  return new Hono().get('/services/:courseId/memberships', (c) => {
    const { tool, course } = requireScope(c, SCOPE.roster);
    requireMedia(c, 'Accept', MEDIA.roster);
    const { role, rlid } = c.req.query();
    if (rlid) byId(site.state.activities, rlid);
    const people = site
      .peopleIn(course)
      .filter(({ roles }) => !role || roles.map(roleUri).includes(roleUri(role)));
    const members = pageOf(c, site, people).map((person) => ({
      user_id: person.id,
      status: person.status,
      roles: person.roles,
      ...site.personalClaims(tool, person),
    }));
    return c.json({ id: c.req.url, context: course, members }, 200, {
      'Content-Type': MEDIA.roster,
    });
  });
}
