import type { LaunchData } from '@cybershield/core';
import type { Deps } from '../../../platform/deps';
import type { RequestContext } from '../../../platform/http/context';
import { loadBundle } from '../../../web/pages/bundle';
import { pagePolicy } from '../../../web/pages/policy';

/** The page that ends a launch. Only the LMS may frame it, and only the picker may post to it. */
export async function launchedPage(c: RequestContext, deps: Deps, data: LaunchData) {
  const { renderLaunch } = await loadBundle(deps);
  const policy = pagePolicy([], {
    framedBy: data.lmsOrigins,
    postsAnywhere: data.view === 'picker',
  });
  return c.html(renderLaunch(data), 200, { 'Content-Security-Policy': policy });
}
