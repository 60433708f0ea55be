import { Hono } from 'hono';
import { streamSSE } from 'hono/streaming';

/** The stream breaks when the server restarts, and the browser opens it again by itself. */
const SCRIPT = `
  let opened = 0;
  new EventSource('/live-reload').onopen = () => opened++ && location.reload();`;

/** Reloads the sample intranet's pages whenever `npm run dev` restarts the server. */
export function liveReload(isOn: boolean): Hono {
  return new Hono()
    .get('/live-reload.js', (c) =>
      c.body(isOn ? SCRIPT : '', 200, { 'Content-Type': 'text/javascript' }),
    )
    .get('/live-reload', (c) =>
      streamSSE(c, async (stream) => {
        await stream.writeSSE({ data: '', retry: 1000 });
        await new Promise<void>((resolve) => stream.onAbort(resolve));
      }),
    );
}
