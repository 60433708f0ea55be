// Open edX joins its parameters to our address with a second "?".
import { expect, it } from 'vitest';
import { launchBrowser } from '../../../test/support/lms-browser';
import { sharedCampus } from '../../../test/support/lti';

const { lms, connect, newConnection } = await sharedCampus();
const college = await connect();

it('launches from a login address that has two question marks', async () => {
  lms.switches.family = 'openedx';
  expect(await college.refusalOn(await college.launch())).toBe('accepted');
});

it("keeps a question mark that is part of one of the LMS's own values", async () => {
  const { loginUrl, launchUrl } = college.addresses;
  const query = `login_hint=who?me&iss=${lms.platform.issuer}&target_link_uri=${launchUrl}`;
  for (const joiner of ['?', '&']) {
    const { url } = await launchBrowser().open(loginUrl + joiner + query);
    expect(new URL(url).searchParams.get('login_hint')).toBe('who?me');
  }
});

it('registers from an address that is joined in the same way', async () => {
  const address = lms.registrationUrl(await (await newConnection()).invite());
  const page = await launchBrowser().open(address.replace('&', '?'));
  expect(page.text).toContain('Your LMS is connected');
});
