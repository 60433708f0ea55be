import { DAY_MS, nameContact } from '@cybershield/core';
import { expect, it, onTestFinished } from 'vitest';
import { mailAccount, resetEmail } from '../accounts/emails';
import { readPdf } from '../../../test/support/pdf/read-pdf';
import { runAutoResets } from '../../programme/resets/auto-reset';
import { newcomer } from '../../../test/support/accounts';
import { BASICS, COURSES } from '../../../test/support/api';
import { BRAND_PATH, brandAsFinch, FINCH } from '../../../test/support/brand';
import { launchBrowser } from '../../../test/support/lms-browser';
import { sharedCampus } from '../../../test/support/lti';
import { startServer } from '../../../test/support/server';
import { smtpListener } from '../../../test/support/smtp';
import { deliverDue } from '../../../test/support/deliver';

/** Course ids keep our name, and so may an address. */
const OUR_NAME = /cybershield(?!-(basics|intermediate|business))/i;

const { server, lms, connect, holding } = await sharedCampus();
const org = await server.organisation();
const admin = await org.leader();
const logo = await brandAsFinch(admin);
const learner = org.learner({ email: 'ada@finch.example' });

/** A document without its data, which a script draws from and the browser test reads. */
async function pageAt(address: string, cookie = '') {
  const response = await fetch(new URL(address, server.url), { headers: { cookie } });
  return (await response.text()).replace(/<script id="site-data".*?<\/script>/s, '');
}

it('names the contact in all 22 modules, and leaves recordings and mock messages alone', async () => {
  const recorded = (value: unknown) => {
    const found: unknown[] = [];
    const rest = JSON.stringify(value, (key, each: unknown) =>
      ['track', 'message', 'quote'].includes(key) ? void found.push(each) : each,
    );
    return { found, rest };
  };
  const modules = COURSES.flatMap((course) => course.modules.map((module) => ({ course, module })));
  expect(modules).toHaveLength(22);
  let mentions = 0;
  for (const { course, module } of modules) {
    const served = await learner.client.getModule(course.id, module.id);
    expect(served.version).toBe(module.version);
    // The whole module stands in for the feedback that its answers would bring.
    const shown = nameContact([served, module], FINCH.contactName);
    expect(JSON.stringify(shown), module.id).not.toMatch(OUR_NAME);
    const { found, rest } = recorded(shown);
    expect(found).toEqual(recorded([served, module]).found);
    expect(rest).not.toMatch(/IT or security|[Tt]ell IT\b|(the|your) the Finch/);
    mentions += rest.split('he Finch Desk').length - 1;
  }
  expect(mentions).toBeGreaterThan(60);
});

it('brands the pages of its members from the first byte, and not the operator’s', async () => {
  const invited = newcomer();
  await admin.post('/members', invited);
  const [mail] = await server.mailTo(invited.email);
  expect(JSON.stringify(mail)).not.toMatch(OUR_NAME);
  const pages = await Promise.all([
    pageAt(mail!.link),
    pageAt(`/invitation?token=${mail!.token}`),
    pageAt(`/embed/sign-in?org=${org.id}`),
    ...['/profile', '/courses', '/nowhere'].map((path) => pageAt(path, admin.cookie())),
  ]);
  for (const page of pages) {
    expect(page).toMatch(/<title>[^<]+ \| Finch Academy<\/title>/);
    expect(page).toContain('--color-accent:#fdeb8a');
    expect(page).not.toMatch(OUR_NAME);
  }
  for (const page of [
    await pageAt('/terms-of-service', admin.cookie()),
    await pageAt('/courses'),
  ]) {
    expect(page).not.toContain('Finch');
  }
});

it('names the brand to an authenticator app', async () => {
  const member = await (await org.account()).signedIn();
  const { uri } = (await member.post('/mfa/enrolment')).body;
  expect(new URL(uri).searchParams.get('issuer')).toBe('Finch Academy');
  expect(uri).not.toMatch(OUR_NAME);
});

it('names the brand to an LMS: the tool, its links, their columns and its refusals', async () => {
  const college = await connect({ org });
  expect(college.tool.name).toBe('Finch Academy');
  expect((await college.view()).tool.canvasJson).not.toMatch(OUR_NAME);
  const picker = await launchBrowser().follow(lms.urls.picker(college.tool, college.teacher));
  const { body } = await holding(picker).api.post('/lti/links', { items: [{ courseId: BASICS }] });
  await launchBrowser().open(body.returnUrl, { JWT: body.jwt });
  expect(lms.state.activities.at(-1)!.title).toBe('Finch Academy Basics');
  expect(lms.state.lineItems.at(-1)!.label).toBe('Finch Academy Basics');

  const older = college.add({ course: BASICS }, { title: 'CyberShield Basics' });
  const { data } = await college.launch(college.learner, older);
  expect(data).toMatchObject({ title: 'Finch Academy Basics', brand: { logo } });
  const refusal = await college.launch(college.learner, college.add({ course: 'unknown' }));
  expect(refusal.text).toMatch(/Finch Academy.*could not be opened/s);
  expect(refusal.text).not.toMatch(OUR_NAME);
});

it('brands the pages that a launch passes through in a frame with no cookies', async () => {
  const college = await connect({ org });
  const start = lms.urls.launch(college.activity, college.learner);
  const headers = { 'Sec-Fetch-Dest': 'iframe', Referer: `${lms.origin}/` };
  const frame = launchBrowser({ keepsCookies: false, headers });
  const offer = await frame.follow(start);

  const { storage } = lms.switches;
  onTestFinished(() => void Object.assign(lms.switches, { storage }));
  lms.switches.storage = 'parent';
  const putting = await frame.follow(start);
  const next = /data-next="([^"]+)"/.exec(putting.html)![1]!.replaceAll('&amp;', '&');
  const fetching = await frame.follow(next);

  expect(offer.text).toMatch(/Finch Academy.*Open in a new window/s);
  expect(fetching.form!.fields).toHaveProperty('id_token');
  for (const { html, text } of [offer, putting, fetching]) {
    expect(html).toContain(logo.url);
    expect(text).not.toMatch(OUR_NAME);
  }
});

it('brands a certificate, its PDF, its page and its reminders, until the brand is removed', async () => {
  await learner.passCourse(BASICS);
  const latest = async () => (await learner.client.listCertificates()).certificates[0]!;
  const { id, title, verifyUrl, number } = await latest();
  expect(title).toBe('Finch Academy Basics');
  const { blob } = await learner.client.downloadCertificate(id);
  const bytes = Buffer.from(await blob.arrayBuffer());
  const { text, info } = await readPdf(new Uint8Array(bytes));
  for (const words of [title, number, FINCH.signatoryName, FINCH.signatoryTitle]) {
    expect(text).toContain(words);
  }
  expect(bytes.includes('/Subtype /Image')).toBe(true);
  const page = await pageAt(verifyUrl);
  expect(page).toContain(logo.url);

  for (const days of [350, 20]) {
    server.wait(days * DAY_MS);
    await runAutoResets(server.deps);
    await server.mailTo('ada@finch.example');
  }
  const mails = await server.mailTo('ada@finch.example');
  expect(mails.map(({ subject }) => subject.includes(title))).toEqual([true, true]);
  expect(JSON.stringify([text, info, page, mails])).not.toMatch(OUR_NAME);

  await (await admin.person.signedIn()).call('DELETE', BRAND_PATH);
  expect((await latest()).title).toBe('CyberShield Basics');
});

it('sends mail from the product’s name, with the logo attached', async () => {
  const smtp = await smtpListener();
  const MAIL_FROM = 'CyberShield <training@provider.example>';
  const sender = await startServer({ env: { SMTP_URL: smtp.url, MAIL_FROM } });
  onTestFinished(async () => void (await Promise.all([smtp.close(), sender.stop()])));
  await smtp.open();
  const leader = await (await sender.organisation()).leader();
  await brandAsFinch(leader);
  const { deps } = sender;
  const content = resetEmail(`${deps.settings.baseUrl}/reset-password?token=t`);
  for (const each of [content, { ...content, isFromOperator: true as const }]) {
    await deps.database.write([mailAccount(deps, leader.person, each)]);
    await deliverDue(deps);
  }

  const [theirs, ours] = smtp.received;
  expect(theirs).toMatchObject({
    from: { value: [{ name: 'Finch Academy', address: 'training@provider.example' }] },
    attachments: [{ contentType: 'image/png', related: true }],
  });
  expect(JSON.stringify([theirs!.headerLines, theirs!.html, theirs!.text])).not.toMatch(OUR_NAME);
  expect(ours).toMatchObject({ from: { value: [{ name: 'CyberShield' }] }, attachments: [] });
});
