import type { Brand } from '@cybershield/core';
import { html } from 'hono/html';
import type { RequestContext } from '../../../platform/http/context';
import { originsOf } from '../connections/fields';
import type { Login, Registered } from '../tables';
import { plainPage } from './plain-page';

/**
 * Platform Storage: the LMS's page keeps a value for a frame that may have no cookies. A reply
 * counts only from the window asked, at the LMS's origin, with this message's id. Null means none came.
 */
const ASK_LMS = `
const data = document.querySelector('[data-origin]').dataset;
const ask = (subject, fields) => new Promise((resolve) => {
  const id = crypto.getRandomValues(new Uint32Array(4)).join('-');
  setTimeout(resolve, 3000, null);
  try {
    const lms = parent === window ? opener : parent;
    const store = data.target === '_parent' ? lms : lms.frames[data.target];
    addEventListener('message', ({ source, origin, data: reply }) => {
      if (source !== store || origin !== data.origin || reply?.message_id !== id) return;
      if (reply.subject === subject + '.response') resolve(reply.error ? null : reply);
    });
    store.postMessage({ subject, message_id: id, key: data.key, ...fields }, data.origin);
  } catch {
    resolve(null);
  }
});`;

const PUT = `${ASK_LMS}
ask('lti.put_data', { value: data.secret }).then((reply) => {
  if (reply) return location.replace(data.next);
  document.querySelector('[data-origin]').hidden = true;
  document.querySelector('section').hidden = false;
});`;

const GET = `${ASK_LMS}
ask('lti.get_data', {}).then((reply) => {
  const [form] = document.forms;
  form.elements.secret.value = reply?.value ?? '';
  form.submit();
});`;

export const secretName = ({ nonce }: Login) => `lti_${nonce.slice(0, 16)}`;

const opening = ({ platform }: Registered, login: Login, put?: { secret: string; next: string }) =>
  html`<p
    role="status"
    data-origin="${new URL(platform.authUrl).origin}"
    data-target="${login.request.lti_storage_target}"
    data-key="${secretName(login)}"
    data-secret="${put?.secret}"
    data-next="${put?.next}"
  >
    Opening your training...
  </p>`;

/** For a frame where our cookie did not stick: it tries the LMS's storage, then offers a window. */
export function noCookiePage(
  c: RequestContext,
  connection: Registered,
  login: Login,
  put: { secret: string; next: string } | undefined,
  brand: Brand | null,
) {
  // The LMS's hint is still unused, so the same login can begin again in a window of its own.
  const again = new URLSearchParams({ connection: connection.id, ...login.request });
  again.delete('lti_storage_target');
  const title = 'Open your training';
  const body = html`${put && opening(connection, login, put)}
    <section ${put && 'hidden'}>
      <h1>${title}</h1>
      <p>Your browser's privacy settings keep it from opening inside this page.</p>
      <a class="button" href="/lti/login?${again.toString()}" target="_blank"
        >Open in a new window</a
      >
    </section>`;
  const framedBy = originsOf(connection.platform);
  return plainPage(c, { title, body, brand, framedBy, script: put && PUT });
}

/** Fetches the secret back from the LMS's storage, and posts the launch again with it. */
export function fetchSecretPage(
  c: RequestContext,
  connection: Registered,
  login: Login,
  token: string,
  brand: Brand | null,
) {
  const body = html`${opening(connection, login)}
    <form method="post" action="/lti/launch">
      <input type="hidden" name="state" value="${login.state}" />
      <input type="hidden" name="id_token" value="${token}" />
      <input type="hidden" name="secret" />
    </form>`;
  // The form must say where it came from, which under no-referrer it would not.
  c.header('Referrer-Policy', 'same-origin');
  const framedBy = originsOf(connection.platform);
  return plainPage(c, { title: 'Opening your training', body, brand, framedBy, script: GET });
}
