import type { ScormSettings } from '@cybershield/core';
import { createLearnerClient, isCyberShieldError, type GetToken } from '@cybershield/sdk';
import { DIALECTS } from './dialects';
import { findApi } from './find-api';
import { openSession, type LmsSession } from './lms-session';
import { show, showNotice, showWarning } from './notice';
import { NO_SESSION, NOT_RECORDED, NOT_RESUMABLE, outsideLms } from './notices';
import { previewOf } from './preview';
import { startStopwatch } from './stopwatch';
import { tokensFor } from './tokens';

const REPORT_EVERY_MS = 60_000;

function endOnLeaving(session: LmsSession): void {
  // Browsers refuse an LMS's blocking requests once a page is closing, so save ahead of that too.
  document.addEventListener('visibilitychange', () => document.hidden && session.commit());
  addEventListener('beforeunload', () => void session.commit());
  addEventListener('pagehide', () => session.end());
  // A page that comes back from the browser's cache has ended its session, and needs another.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}

/** Tells the LMS this attempt's progress, which includes its earlier visits. */
function keepReporting(session: LmsSession, settings: ScormSettings, getToken: GetToken) {
  const connect = () => createLearnerClient({ server: settings.server, getToken });
  let client = connect();
  async function report() {
    // The player tells the learner of any failure, and the next report makes up for this one.
    const progress = await client.getProgress().catch(() => null);
    // A client keeps to one attempt, and this one may have been deleted and replaced.
    if (!progress) client = connect();
    const course = progress?.courses.find(({ courseId }) => courseId === settings.courseId);
    if (course) session.report(course);
    const warning = session.commit() ? null : NOT_RECORDED;
    showWarning(session.isSecretSaved() ? warning : NOT_RESUMABLE);
  }
  // One at a time, so that a slow reply cannot follow a newer one.
  let latest = report();
  const again = () => void (latest = latest.then(report));
  document.addEventListener('cyber-ready', again);
  document.addEventListener('cyber-module-complete', again);
  setInterval(() => document.hidden || again(), REPORT_EVERY_MS);
}

/** A reload would end the LMS's session. The rule is here since a package's own page cannot change. */
function offerNoReload(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('cyber-course::part(refresh){display:none}');
  document.adoptedStyleSheets.push(sheet);
}

/** Moodle opens every finished attempt for review, and its learner must still reach their certificate. */
async function isPreview(session: LmsSession, getToken: () => Promise<string>): Promise<boolean> {
  if (session.mode === 'normal') return false;
  if (session.mode === 'browse' || session.secret() === null) return true;
  // The player meets any other failure again, and explains it.
  return getToken().then(
    () => false,
    (error: unknown) => isCyberShieldError(error) && error.code === 'NOT_FOUND',
  );
}

/** What a package's launcher calls. It is served, so that packages already in an LMS get its fixes. */
export async function start(settings: ScormSettings): Promise<void> {
  const dialect = DIALECTS[settings.version];
  const api = findApi(window, dialect.api, dialect.calls.initialise);
  if (!api) return showNotice(outsideLms(settings));

  // Before the session begins, since a failure here is mended by reloading, which would end it.
  await import(`${settings.server}/embed/v1/cyber.js`);

  const session = openSession(api, dialect, startStopwatch());
  endOnLeaving(session);
  offerNoReload();

  const getToken = tokensFor(settings, session);
  function play(access: object) {
    const player = Object.assign(document.createElement('cyber-course'), access);
    player.setAttribute('course', settings.courseId);
    player.setAttribute('course-only', '');
    show(player);
  }
  if (await isPreview(session, getToken)) return play({ backend: previewOf(settings) });
  if (!session.learner.learnerId) return showNotice(NO_SESSION);
  play({ getToken });
  keepReporting(session, settings, getToken);
}
