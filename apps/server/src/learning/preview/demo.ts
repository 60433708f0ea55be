import { DEMO_COURSE_ID } from '@cybershield/core';
import { ApiError } from '../../platform/http/api-error';
import type { Access } from '../../platform/http/route';
import { perMinute } from '../../platform/limits/per-minute';
import { signedIn } from '../../people/sessions/guards';
import { skipVideos, type Preview } from './preview';

export const DEMO_REQUESTS_PER_MINUTE = 300;

/** A signed-in account with no organisation, within its limit. */
export function demoAccess(): Access<void> {
  const count = perMinute(DEMO_REQUESTS_PER_MINUTE, 'demo requests from one account');
  return {
    ...signedIn,
    async admit(c, deps) {
      const { role, account } = await signedIn.admit(c, deps);
      if (role === 'user') return count(account.id);
      throw new ApiError('PERMISSION_DENIED', 'Only user accounts can access the demo');
    },
  };
}

export const DEMO: Preview = {
  purpose: 'demo-state',

  require(entry) {
    if (entry.course.id === DEMO_COURSE_ID) return entry;
    const message = `${entry.course.title} is not available in demo mode. Please upgrade to access.`;
    throw new ApiError('PERMISSION_DENIED', message);
  },

  prepare: skipVideos,
};
