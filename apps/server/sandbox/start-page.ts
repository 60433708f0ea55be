import { html } from 'hono/html';
import { generateSync } from 'otplib';
import type { Page } from '../src/platform/http/page';
import type { SampleAccount } from './accounts';
import { CARD_HOLDER } from './cards';
import type { Sample } from './sample';
import { NEW_STARTER, SAMPLE_ORGANISATION } from './staff';
import { css } from './styles';

function signInCard({ role, email, password, totpSecret }: SampleAccount, now: number) {
  const code = totpSecret && generateSync({ secret: totpSecret, epoch: Math.floor(now / 1000) });
  return html`<li>
    <strong>${role}</strong>
    <dl>
      <dt>Email</dt>
      <dd>${email}</dd>
      <dt>Password</dt>
      <dd>${password}</dd>
      ${
        code &&
        html`<dt>MFA code</dt>
          <dd>${code}</dd>`
      }
    </dl>
  </li>`;
}

const tryPaying = (baseUrl: string, key: string) =>
  html`<h2>Try a payment</h2>
    <p>
      Payments go to a stand-in for Stripe, so no card is asked for and no money moves. Choose seats
      on the <a href="${baseUrl}/pricing">pricing page</a>, sign up, open the link in the
      <a href="/local/mailbox?key=${key}">mailbox</a> and pay. Under Manage Account, the billing
      portal can then cancel, decline your card or skip to the end of the period.
    </p>`;

export function startPage(sample: Sample, key: string, now: number, isStandingIn: boolean): Page {
  const { baseUrl, intranetUrl, apiKey, accounts, cardCode } = sample;
  const places = [
    ['Sample intranet', intranetUrl, `Take the Basics course as ${NEW_STARTER}, a new starter.`],
    ['All courses', `${intranetUrl}/courses`, 'Switch to Priya Raman to see her certificates.'],
    ['Free access', `${intranetUrl}/free`, 'The element with no token: two modules, unsaved.'],
    ['Stand-in LMS', `${intranetUrl}/lms`, 'Open a course over LTI, then look in the gradebook.'],
    ['Hosted site', baseUrl, 'The public pages. Log in with an account below, or sign up.'],
    ...(cardCode
      ? [
          [
            'Sign-in card',
            `${baseUrl}/card#${cardCode}`,
            `As if ${CARD_HOLDER}, who has no e-mail, had scanned hers.`,
          ],
        ]
      : []),
    ['Mailbox', `/local/mailbox?key=${key}`, 'Every e-mail that the server has sent.'],
    ['API reference', `${baseUrl}/api/v1/reference`, 'Every operation, with a curl sample.'],
    ['Webhook receiver', `${intranetUrl}/webhooks`, 'Add a webhook, and see what it is sent.'],
  ];
  const snippet = [
    `<script type="module" src="${baseUrl}/embed/v1/cyber.js"></script>`,
    '<cyber-course course="cybershield-basics" token-url="/training-token"></cyber-course>',
  ].join('\n');
  const mint = [
    `curl ${baseUrl}/api/v1/learner-tokens`,
    `-H 'Authorization: Bearer ${apiKey}'`,
    `-H 'Content-Type: application/json'`,
    `-d '{"externalId": "42", "name": "Ada Reid"}'`,
  ].join(' \\\n  ');
  return {
    title: 'CyberShield local mode',
    css,
    body: html`<main>
      <h1>CyberShield is running</h1>
      <p class="notice">
        <strong>Local mode, not for real use.</strong> ${SAMPLE_ORGANISATION.name} and its staff are
        fictional.
      </p>
      <ul>
        ${places.map(([name, url, about]) => html`<li><a href="${url}">${name}</a>${about}</li>`)}
      </ul>
      <h2>Sign-ins</h2>
      <p>
        <a href="${baseUrl}/login">Log in</a> as any of these. An MFA code works once and changes
        every 30 seconds: reload this page for the next.
      </p>
      <ul class="rows">
        ${accounts.map((account) => signInCard(account, now))}
      </ul>
      ${isStandingIn && tryPaying(baseUrl, key)}
      <h2>Embed it</h2>
      <p>
        These two lines are all that a page needs. The intranet has a
        <a href="${intranetUrl}/blank">blank page</a> for trying them.
      </p>
      <pre>${snippet}</pre>
      <h2>Mint a token</h2>
      <p>Your token route makes this call for whoever is signed in. This key has every scope.</p>
      <pre>${mint}</pre>
    </main>`,
  };
}
