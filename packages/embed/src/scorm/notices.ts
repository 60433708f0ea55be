import type { ScormSettings } from '@cybershield/core';
import type { Notice } from './notice';

const NOT_SET_UP = {
  title: 'This training isn’t set up correctly',
  text: 'It’s nothing you did. Please pass this message to your administrator.',
};

export const outsideLms = ({ version }: ScormSettings): Notice => ({
  title: 'Open this course from your learning platform',
  text: 'This is a SCORM package. It works only inside a learning platform (LMS), which says who you are and records your result.',
  forAdmin: `Upload the zip file, unopened, to the LMS as a SCORM ${version} package.`,
});

export const NO_SESSION: Notice = {
  title: 'Your learning platform didn’t say who you are',
  text: 'Close this course, check that you are logged in, and open it again.',
  forAdmin: 'The LMS must start a SCORM session, and give a learner id of 1 to 255 characters.',
};

export const NOT_RECORDED =
  'Your learning platform isn’t recording this visit. Your progress is safe: close this course and open it again to bring your result up to date.';

export const NOT_RESUMABLE =
  'Your learning platform isn’t saving your place, so the course may start again next time. Modules that you pass still go on your training record. Close this course and open it again before you go on.';

const WITHDRAWN: Notice = {
  title: 'This copy of the course has been withdrawn',
  text: 'Your progress is safe. Ask your administrator for the new copy.',
  forAdmin:
    'This package has been revoked. Make a new one under Integrations, SCORM, and upload it in place of this one.',
};

const wrongOrigin = ({ origin }: ScormSettings): Notice => ({
  ...NOT_SET_UP,
  forAdmin:
    location.origin === origin
      ? `${origin} is no longer an allowed origin. Allow it again under Integrations.`
      : `This package was made for ${origin}, but the LMS serves it from ${location.origin}. Under Integrations, SCORM, make a package for ${location.origin}.`,
});

/** For a refusal that is about the package. The player has its own words for the others. */
export function noticeFor(code: string, settings: ScormSettings): Notice | undefined {
  const notices: Partial<Record<string, Notice>> = {
    PACKAGE_REVOKED: WITHDRAWN,
    TOKEN_INVALID: WITHDRAWN,
    ORIGIN_NOT_ALLOWED: wrongOrigin(settings),
    INVALID_REQUEST: NO_SESSION,
  };
  return notices[code];
}
