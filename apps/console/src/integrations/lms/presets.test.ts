import { expect, it } from 'vitest';
import { NO_ADDRESSES, presetFor } from './presets';

it.each([
  ['vle.example.org', 'https://vle.example.org'],
  [' https://vle.example.org/ ', 'https://vle.example.org'],
  ['https://vle.example.org/my/', 'https://vle.example.org'],
  ['https://example.org/moodle/course/view.php?id=2', 'https://example.org/moodle'],
  ['https://example.org/mymoodle/index.php', 'https://example.org/mymoodle'],
])("finds Moodle's issuer in %j", (typed, issuer) => {
  const keySetUrl = `${issuer}/mod/lti/certs.php`;
  expect(presetFor('moodle', typed, '')).toMatchObject({ issuer, keySetUrl });
});

it("gives Canvas's beta site the beta issuer, and lets that site frame a launch", () => {
  expect(presetFor('canvas', 'college.beta.instructure.com/courses/1', '')).toMatchObject({
    issuer: 'https://canvas.beta.instructure.com',
    origins: 'https://college.beta.instructure.com',
  });
});

it("waits for the client ID, which is part of Blackboard's key set address", () => {
  expect(presetFor('blackboard', 'learn.example.org', '').keySetUrl).toBe('');
  expect(presetFor('blackboard', 'learn.example.org', ' a1 ').keySetUrl).toContain('/a1/jwks.json');
});

it.each(['', 'https://', 'not an address'])('fills in nothing for %j', (typed) => {
  expect(presetFor('brightspace', typed, '')).toEqual(NO_ADDRESSES);
});
