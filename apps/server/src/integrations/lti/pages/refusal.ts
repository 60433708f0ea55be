import type { Brand, Contact } from '@cybershield/core';
import { html } from 'hono/html';
import type { RequestContext } from '../../../platform/http/context';
import { PROBLEMS, type LtiProblem, type ProblemCode } from '../diagnostics/problems';
import { plainPage } from './plain-page';

/** The person at the screen can put these right themselves. */
const THEIR_OWN =
  /^(STATE_|INVITATION_|REGISTRATION_|OTHER_BROWSER|COOKIES|TOO_MANY|SERVICE_|LMS_DECLINED|TIME|NONCE|ANONYMOUS)/;

/** These are said only to someone whom the LMS has vouched for, so they can name the admins. */
export const ABOUT_ACCESS: ProblemCode[] = [
  'NO_SEATS',
  'SUBSCRIPTION_LAPSED',
  'MEMBER_DEACTIVATED',
];

const whomToAsk = (contacts: Contact[]) =>
  contacts.length === 0
    ? html`<p>Please ask whoever looks after training in your organisation.</p>`
    : html`<p>Please ask your training administrator:</p>
        <ul>
          ${contacts.map(
            ({ name, email }) =>
              html`<li>
                ${name}${email && html`, <a href="mailto:${email}" target="_blank">${email}</a>`}
              </li>`,
          )}
        </ul>`;

/** Any page may frame it. It does nothing, and a blank frame would hide what is wrong. */
export function refusalPage(
  c: RequestContext,
  { code, detail }: LtiProblem,
  {
    title,
    reference,
    contacts,
    brand,
  }: { title: string; reference: string; contacts: Contact[]; brand: Brand | null },
) {
  const [status, what, fix] = PROBLEMS[code];
  const isTheirs = THEIR_OWN.test(code);
  const body = html`<h1>${title}</h1>
    <p>${what}</p>
    ${isTheirs ? html`<p>${fix}</p>` : whomToAsk(contacts)}
    <aside>
      <h2>For the administrator</h2>
      ${detail && html`<p>${detail}</p>`} ${!isTheirs && html`<p>${fix}</p>`}
      <p>Reference: <code>${reference}</code></p>
    </aside>`;
  return plainPage(c, { title, body, brand, framedBy: ['*'] }, status);
}
