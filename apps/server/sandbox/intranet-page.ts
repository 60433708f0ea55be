import { html } from 'hono/html';
import type { Page } from '../src/platform/http/page';
import { NEW_STARTER, SAMPLE_ORGANISATION, SAMPLE_STAFF } from './staff';

export const INTRANET_PAGES = [
  {
    path: '/',
    title: 'Security training',
    element: html`<cyber-course
      course="cybershield-basics"
      token-url="/training-token"
    ></cyber-course>`,
  },
  {
    path: '/courses',
    title: 'All courses',
    element: html`<cyber-course token-url="/training-token"></cyber-course>`,
  },
  {
    path: '/dashboard',
    title: 'My training',
    element: html`<div class="columns">
      <cyber-quiz module="introduction" token-url="/training-token"></cyber-quiz>
      <div>
        <cyber-progress course="cybershield-basics" token-url="/training-token"></cyber-progress>
        <cyber-certificate
          course="cybershield-basics"
          token-url="/training-token"
        ></cyber-certificate>
      </div>
    </div>`,
  },
  {
    path: '/revise',
    title: 'Revise',
    element: html`<cyber-flashcards
      course="cybershield-basics"
      token-url="/training-token"
    ></cyber-flashcards>`,
  },
  {
    path: '/pop-up',
    title: 'Pop-up sign-in',
    element: html`<cyber-course
      course="cybershield-basics"
      org="${SAMPLE_ORGANISATION.id}"
    ></cyber-course>`,
  },
  {
    path: '/free',
    title: 'Free access',
    element: html`<cyber-course course="cybershield-basics"></cyber-course>`,
  },
];

const css = `
  * { box-sizing: border-box; }
  body { margin: 0; background: #f5f4f0; color: #1f2a26; font: 16px/1.5 Inter, system-ui, sans-serif; }
  header { background: #1f3b31; color: #fff; }
  .bar, main, footer { max-width: 1200px; margin: 0 auto; padding: 12px clamp(8px, 2.5vw, 24px); }
  .bar, nav, form { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 20px; }
  .brand { font: 600 20px Georgia, serif; }
  nav { flex: auto; font-size: 14px; }
  nav a { padding: 6px 0; color: #dbe7e1; text-decoration: none; }
  nav a:hover, nav a[aria-current] { color: #fff; box-shadow: 0 2px #e4c07a; }
  form { gap: 8px; font-size: 14px; }
  input, button { padding: 5px 10px; border: 1px solid #7d9a8e; border-radius: 6px; font: inherit; }
  input { width: 140px; }
  button { background: none; color: inherit; cursor: pointer; }
  h1 { margin: 8px 0 16px; font: 600 24px Georgia, serif; }
  .columns, .columns > div { display: grid; gap: 16px; align-items: start; }
  @media (width >= 900px) { .columns { grid-template-columns: 1fr 340px; } }
  footer { color: #55615c; font-size: 13px; }
`;

export function intranetPage(
  current: (typeof INTRANET_PAGES)[number],
  userName: string,
  server: string,
): Page {
  const links = INTRANET_PAGES.map(({ path, title }) =>
    path === current.path
      ? html`<a href="${path}" aria-current="page">${title}</a>`
      : html`<a href="${path}">${title}</a>`,
  );
  const names = [NEW_STARTER, ...Object.keys(SAMPLE_STAFF)];
  return {
    title: `${current.title} - ${SAMPLE_ORGANISATION.name} intranet`,
    css,
    policy: [
      `script-src 'self' ${server}`,
      `connect-src 'self' ${server}`,
      `media-src ${server}`,
      `img-src 'self' ${server}`,
    ],
    body: html`<header>
        <div class="bar">
          <span class="brand">${SAMPLE_ORGANISATION.name}</span>
          <nav aria-label="Intranet">${links}</nav>
          <form method="post" action="/sign-in">
            <label for="name">Signed in as</label>
            <input id="name" name="name" value="${userName}" list="staff" minlength="2" required />
            <datalist id="staff">
              ${names.map((name) => html`<option value="${name}"></option>`)}
            </datalist>
            <button>Switch</button>
          </form>
        </div>
      </header>
      <main>
        <h1>${current.title}</h1>
        <script type="module" src="${server}/embed/v1/cyber.js"></script>
        ${current.element}
      </main>
      <footer>A fictional intranet, served by local mode. It is not for real use.</footer>
      <script type="module" src="/live-reload.js"></script>`,
  };
}
