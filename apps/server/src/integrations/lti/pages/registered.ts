import { html } from 'hono/html';
import type { RequestContext } from '../../../platform/http/context';
import type { Registered } from '../tables';
import { plainPage } from './plain-page';

/** The message holds nothing, so it can go to whichever page is waiting. */
const script = `document.querySelector('button').addEventListener('click', () => {
  (opener ?? parent).postMessage({ subject: 'org.imsglobal.lti.close' }, '*');
});`;

const ONE_STEP = html`<p>
  One step is left. Your LMS keeps a new tool switched off, so activate or enable it on the next
  screen.
</p>`;

/** Without the second, teachers cannot find the tool. */
const MOODLE_STEPS = html`<p>Two steps are left, on the tool's card in the next screen:</p>
  <ol>
    <li>Choose <b>Activate</b>.</li>
    <li>
      Choose <b>Edit</b>, and set <b>Tool configuration usage</b> to show it in the activity
      chooser.
    </li>
  </ol>`;

/** Any page may frame it. It holds nothing private, and the LMS cannot finish until it is shown. */
export function registeredPage(
  c: RequestContext,
  { kind, platform }: Pick<Registered, 'kind' | 'platform'>,
) {
  const title = 'Your LMS is connected';
  const body = html`<h1>${title}</h1>
    ${kind === 'moodle' ? MOODLE_STEPS : ONE_STEP}
    <p>Teachers can then add the training to their courses.</p>
    ${
      platform.deployments.length === 0 &&
      html`<p>When your LMS shows the tool's deployment ID, add it to the connection's details.</p>`
    }
    <button class="button" type="button">Finish</button>`;
  return plainPage(c, { title, body, script, framedBy: ['*'] });
}
