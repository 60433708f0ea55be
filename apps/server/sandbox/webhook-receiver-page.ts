import { html } from 'hono/html';
import type { Page } from '../src/platform/http/page';
import { css } from './styles';

export const MOST_KEPT = 50;

export const ANSWERS = {
  200: '200, accepted',
  500: '500, broken',
  429: '429, busy for a minute',
  410: '410, gone for good',
};

interface Arrival {
  id: string;
  at: number;
  /** Null where it could not be verified, and `problem` says why. */
  type: string | null;
  problem: string | null;
  answered: number;
  body: string;
}

export interface ReceiverState {
  secret: string;
  answer: number;
  arrivals: Arrival[];
}

const formCss = `
  ol { padding-left: 24px; }
  ol li { padding: 2px 0; border: 0; background: none; overflow-wrap: anywhere; }
  ol a { display: inline; font: inherit; }
  ol code { user-select: all; }
  form { display: flex; flex-wrap: wrap; align-items: end; gap: 12px; }
  label { display: grid; flex: 1 1 220px; gap: 4px; font-weight: 600; }
  input, select, button { box-sizing: border-box; min-width: 0; height: 44px; padding: 0 12px; border: 1px solid #7b879d; border-radius: 8px; font: 16px Inter, system-ui, sans-serif; }
  button { border: 0; background: #2f55d4; color: #fff; font-weight: 600; cursor: pointer; }
  small { display: block; }
  .rows pre { margin: 8px 0 0; padding: 0; border: 0; }
`;

function arrivalCard({ id, at, type, problem, answered, body }: Arrival) {
  const time = new Date(at).toLocaleString('en-GB', { timeZone: 'Europe/London' });
  return html`<li>
    <strong>${type ? `Verified: ${type}` : `Refused: ${problem}`}</strong>
    <small>${time}. Answered ${answered}. ${id}</small>
    <pre>${type ? JSON.stringify(JSON.parse(body), null, 2) : body}</pre>
  </li>`;
}

export function receiverPage(
  { secret, answer, arrivals }: ReceiverState,
  { baseUrl, address }: { baseUrl: string; address: string },
  fault?: string,
): Page {
  const options = Object.entries(ANSWERS).map(
    ([status, label]) =>
      html`<option value="${status}" ${Number(status) === answer && 'selected'}>${label}</option>`,
  );
  const saved = secret ? `Saved, ending ${secret.slice(-5)}` : 'None is saved yet';
  return {
    title: 'Sample webhook receiver',
    css: css + formCss,
    body: html`<main>
      <h1>Sample webhook receiver</h1>
      <p>It stands in for your own server, and checks each signature with the SDK.</p>
      <ol>
        <li>
          Log in as the admin, and add <code>${address}</code> under
          <a href="${baseUrl}/dashboard/admin?tab=integrations&section=webhooks">Webhooks</a>.
        </li>
        <li>Save its signing secret here.</li>
        <li>Send a test event, or finish a module on the <a href="/">intranet</a>.</li>
      </ol>
      ${fault && html`<p class="notice" role="alert">${fault}</p>`}
      <form method="post" action="/webhooks/settings">
        <label
          >Signing secret <small>${saved}</small><input name="secret" autocomplete="off"
        /></label>
        <label
          >Answer with
          <select name="answer">
            ${options}
          </select></label
        >
        <button>Save</button>
      </form>
      <h2>What arrived</h2>
      <p>
        ${arrivals.length > 0 ? `Newest first, up to ${MOST_KEPT}.` : 'Nothing yet.'}
        <a href="/webhooks">Look again</a>
      </p>
      <ul class="rows">
        ${arrivals.map(arrivalCard)}
      </ul>
    </main>`,
  };
}
