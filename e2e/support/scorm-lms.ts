import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { Hono } from 'hono';
import { listen } from '../../apps/server/src/platform/http/listen';
import type { TestPackage } from '../../apps/server/test/support/scorm';

const RUN_TIME = readFileSync(createRequire(import.meta.url).resolve('scorm-again'), 'utf8');

type Unpacked = Pick<TestPackage, 'files' | 'settings'>;

const APIS = {
  '1.2': { global: 'API', type: 'Scorm12API', prefix: 'LMS', end: 'LMSFinish' },
  '2004': { global: 'API_1484_11', type: 'Scorm2004API', prefix: '', end: 'Terminate' },
};

const FRAME = `<link rel="icon" href="data:,"><body style="margin: 0"><iframe title="Course"
  src="/package/index.html" style="width: 100%; height: 98vh; border: 0"></iframe>`;

/** scorm-again checks each value. This keeps what it accepted, and what it did not. */
const pageFor = ({ settings }: Unpacked, held: object) => {
  const { global, type, prefix, end } = APIS[settings.version];
  return `<!doctype html><html lang="en-GB"><title>LMS</title><link rel="icon" href="data:,">
    <script src="/run-time.js"></script>
    <script>
      const api = (window.${global} = new ${type}({ logLevel: 5 }));
      window.record = { values: ${JSON.stringify(held)}, committed: {}, refused: [], hasEnded: false };
      api.loadFromFlattenedJSON(record.values);
      const set = api.${prefix}SetValue;
      api.${prefix}SetValue = (name, value) => {
        const outcome = set.call(api, name, value);
        if (outcome === 'true') record.values[name] = value;
        else record.refused.push(name + '=' + value);
        return outcome;
      };
      api.on('${prefix}Commit', () => (record.committed = { ...record.values }));
      api.on('${end}', () => (record.hasEnded = true));
    </script>
    ${settings.version === '1.2' ? FRAME : `<button onclick="window.open('/window')">Launch</button>`}`;
};

export interface LmsRecord {
  committed: Record<string, string>;
  refused: string[];
  hasEnded: boolean;
}

/** An LMS whose run-time is scorm-again. It frames a 1.2 package, and opens a 2004 one in a window. */
export async function startScormLms() {
  let current: { unpacked: Unpacked; held: object };
  const script = { 'Content-Type': 'text/javascript' };
  const app = new Hono()
    .get('/', (c) => c.html(pageFor(current.unpacked, current.held)))
    .get('/run-time.js', (c) => c.body(RUN_TIME, 200, script))
    .get('/window', (c) => c.html(`<!doctype html>${FRAME}`))
    .get('/package/index.html', (c) => c.html(current.unpacked.files['index.html']!))
    .get('/package/:name', (c) =>
      c.body(current.unpacked.files[c.req.param('name')]!, 200, script),
    );

  const { server, close } = await listen(app.fetch, 0, '127.0.0.1');
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}`,
    /** `held` is what the LMS knows at launch, by element. */
    serve: (unpacked: Unpacked, held: object) => void (current = { unpacked, held }),
    async stop() {
      const closed = close();
      server.closeAllConnections();
      await closed;
    },
  };
}
