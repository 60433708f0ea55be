import { moduleToResume, type CatalogueView, type Progress } from '@cybershield/core';
import type { Fetch } from '@cybershield/sdk';
import { fetchWith, keyOf, type Replies } from './early-fetch';

const TIMEOUT_MS = 20_000;

/**
 * Makes the first course element's opening requests while the player is still on its way, since
 * they take five round trips. The player gets the very replies, and so explains any failure. The
 * function returned stops the head start, and gives the `fetch` that hands them over.
 */
export function headStart(server: string, videoFiles: string[]): () => Fetch | undefined {
  const element = document.querySelector('cyber-course[course][token-url]:not([server])');
  const [courseId, named, tokenUrl] = ['course', 'module', 'token-url'].map((name) =>
    element?.getAttribute(name)?.trim(),
  );
  const replies: Replies = new Map();
  const api = `${server}/api/v1`;
  let isOver = false;

  async function ask<Body>(url: string, init?: RequestInit) {
    if (isOver) return undefined;
    const asked = fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    replies.set(keyOf(url, init), asked);
    const read = asked.then((reply) => (reply.ok ? reply.clone().json() : undefined));
    return read.catch(() => undefined) as Promise<Body | undefined>;
  }

  async function run(tokenUrl: string) {
    const catalogue = ask<CatalogueView>(`${api}/courses`);
    const init = { method: 'POST', headers: { Accept: 'application/json' } };
    const token = (await ask<{ token?: string }>(tokenUrl, init))?.token;
    if (!token) return;
    const Authorization = `Bearer ${token}`;
    const signed = <Body>(path: string, init?: RequestInit & { headers: object }) =>
      ask<Body>(api + path, { ...init, headers: { ...init?.headers, Authorization } });

    void signed('/me/brand');
    const { courses = [], due = [] } = (await signed<Progress>('/me/progress')) ?? {};
    const course = courses.find((each) => each.courseId === courseId);
    const moduleId = course && (named || moduleToResume(course, due));
    const modules = (await catalogue)?.courses.find(({ id }) => id === courseId)?.modules;
    const module = modules?.find(({ id }) => id === moduleId);
    if (!course || !module) return;

    const path = `/courses/${courseId}/modules/${module.id}`;
    void signed(path);
    void signed(`/me${path}/actions`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ cycle: course.cycle, action: { id: 'head-start', type: 'open' } }),
    });
    const hasMovedOn = course.modules.some((each) => each.moduleId === moduleId && each.percent);
    if (!module.posterUrl || hasMovedOn) return;
    // These two go to the browser's cache, where the player finds them.
    Object.assign(new Image(), { crossOrigin: 'anonymous', src: server + module.posterUrl });
    await Promise.all(videoFiles.map(async (url) => (await fetch(url)).blob()));
  }

  // With `getToken`, the page has its own way to a token, or another copy of the script is running.
  if (element && tokenUrl && !('getToken' in element) && !element.outerHTML.includes('cs_key_')) {
    run(tokenUrl).catch(() => undefined);
  }
  return () => {
    isOver = true;
    // An element that has left may have been another person's.
    return element?.isConnected ? fetchWith(replies) : undefined;
  };
}
