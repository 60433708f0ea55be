import { expect, it } from 'vitest';
import { launchBrowser, type VisitedPage } from '../../../test/support/lms-browser';
import { sharedCampus } from '../../../test/support/lti';

const { server, lms, otherLms, connect } = await sharedCampus();
const college = await connect();
const { refusalOn } = college;
const start = lms.urls.launch(college.activity, college.learner);

const framedBy = ({ headers }: VisitedPage) =>
  /frame-ancestors ([^;]+)/.exec(headers.get('Content-Security-Policy')!)![1];
const inFrame = (Referer = `${lms.origin}/`) => ({ 'Sec-Fetch-Dest': 'iframe', Referer });
const inWindow = { 'Sec-Fetch-Dest': 'document' };
const attribute = ({ html }: VisitedPage, name: string) =>
  new RegExp(`${name}="([^"]*)"`).exec(html)![1]!.replaceAll('&amp;', '&');

it("lets only its own connection's LMS frame a launch", async () => {
  const neighbour = await connect({ org: college.org, site: otherLms });
  const page = await college.launch();
  expect(framedBy(page)).toBe(lms.origin);
  expect(page.headers.get('X-Frame-Options')).toBeNull();
  expect(page.headers.get('Cache-Control')).toBe('no-store');
  expect(framedBy(await neighbour.launch())).toBe(otherLms.origin);
});

it('explains a frame on an unknown site, and allows it once the admin lists the site', async () => {
  const portal = 'https://portal.example';
  const launch = () => launchBrowser({ headers: inFrame(`${portal}/course`) }).follow(start);
  expect(await refusalOn(await launch())).toBe('403 FRAME_NOT_ALLOWED');

  const { platform } = await college.view();
  await college.change({ platform: { ...platform, origins: [portal] } });
  expect(framedBy(await launch())).toBe(`${lms.origin} ${portal}`);
  await college.change({ platform });
});

it('takes a login by GET, and keeps its secret in a cookie that a blocked frame may have', async () => {
  const { action, fields } = (await launchBrowser().open(start)).form!;
  const reply = await fetch(`${action}&${new URLSearchParams(fields)}`, { redirect: 'manual' });
  expect(reply.status).toBe(303);
  expect(reply.headers.getSetCookie()[0]!.split('; ')).toEqual(
    expect.arrayContaining(['Partitioned', 'Secure', 'HttpOnly', 'SameSite=None']),
  );
});

it('finishes two launches that one browser began together', async () => {
  const browser = launchBrowser();
  const begun = [await browser.follow(start, 'id_token'), await browser.follow(start, 'id_token')];
  for (const { form } of begun)
    expect(await refusalOn(await browser.submit(form!))).toBe('accepted');
});

it("offers a new window to a frame with no cookies, without using up the LMS's hint", async () => {
  const offer = await launchBrowser({ keepsCookies: false, headers: inFrame() }).follow(start);
  expect(offer.text).toContain('Open in a new window');
  expect(framedBy(offer)).toBe(lms.origin);

  const link = server.url + attribute(offer, 'href');
  const blocked = await launchBrowser({ keepsCookies: false, headers: inWindow }).follow(link);
  expect(await refusalOn(blocked)).toBe('400 COOKIES_BLOCKED');
  expect(await refusalOn(await launchBrowser({ headers: inWindow }).follow(link))).toBe('accepted');
});

it('takes a secret from Platform Storage only if it is right, and comes from our own page', async () => {
  lms.switches.storage = 'parent';
  const frame = launchBrowser({ keepsCookies: false, headers: inFrame() });
  const putting = await frame.follow(start);
  expect(attribute(putting, 'data-origin')).toBe(lms.origin);
  const { action, fields } = (await frame.follow(attribute(putting, 'data-next'))).form!;

  const post = (Origin: string, secret: string) =>
    launchBrowser({ headers: { Origin } })
      .open(action, { ...fields, secret })
      .then(refusalOn);
  const secret = attribute(putting, 'data-secret');
  expect(await post(server.url, '')).toBe('401 OTHER_BROWSER');
  expect(await post('https://elsewhere.example', secret)).toBe('401 OTHER_BROWSER');
  expect(await post('null', secret)).toBe('401 OTHER_BROWSER');
  expect(await post(server.url, secret)).toBe('accepted');
});
