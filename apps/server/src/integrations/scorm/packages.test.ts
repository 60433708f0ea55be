import { brandSettingsSchema, DEFAULT_LOOK } from '@cybershield/core';
import { expect, it } from 'vitest';
import { brands } from '../../people/branding/tables';
import { BASICS } from '../../../test/support/api';
import { LMS, makePackage, PACKAGES } from '../../../test/support/scorm';
import { sharedServer } from '../../../test/support/shared-server';
import { MOST_PACKAGES } from './operations';

const server = await sharedServer();
const newAdmin = async () => (await server.organisation()).leader();

it.each([
  ['1.2', '1.2', 'adlcp:scormtype="sco"'],
  ['2004', '2004 4th Edition', 'adlcp:scormType="sco"'],
] as const)('writes a SCORM %s manifest that lists every file', async (version, schema, type) => {
  const { files, settings } = await makePackage(server.url, await newAdmin(), { version });
  const { 'imsmanifest.xml': manifest = '', ...others } = files;
  expect(manifest).toContain(`<schemaversion>${schema}</schemaversion>`);
  expect(manifest).toContain(`${type} href="index.html"`);
  expect(manifest.includes('completionSetByContent="true"')).toBe(version === '2004');
  const listed = [...manifest.matchAll(/<file href="(.+?)"/g)].map(([, name]) => name);
  expect(listed).toEqual(Object.keys(others));
  expect(settings).toMatchObject({ server: 'https://training.example', version, origin: LMS });
});

it("takes the brand's name as text, and leaves ours out of every file", async () => {
  const org = await server.organisation();
  const settings = brandSettingsSchema.parse({ ...DEFAULT_LOOK, productName: 'M&S <"Ŵyn">' });
  const { orm, write } = server.deps.database;
  await write([orm.insert(brands).values({ organisationId: org.id, settings })]);
  const { files, disposition } = await makePackage(server.url, await org.leader());
  const title = '<title>M&amp;S &lt;&quot;Ŵyn&quot;&gt; Basics</title>';
  expect(files['imsmanifest.xml']).toContain(title);
  expect(files['index.html']).toContain(title);
  expect(disposition).toContain('filename="M-S-Wyn-Basics-SCORM-1.2.zip"');
  expect(Object.values(files).join().replaceAll(BASICS, '')).not.toMatch(/cybershield/i);
});

it('allows the origin, lists and downloads the package again, and audits it until revoked', async () => {
  const admin = await newAdmin();
  const made = await makePackage(server.url, admin, { origin: 'HTTPS://LMS.example:443/' });
  const listed = async () => (await admin.get(PACKAGES)).body.packages;
  const download = async () => (await admin.get(`${PACKAGES}/${made.id}/zip`)).outcome;
  expect((await admin.get('/organisation')).body.origins).toEqual([LMS]);
  expect(await listed()).toMatchObject([{ origin: LMS, isOriginAllowed: true, lastUsedAt: null }]);
  expect(await download()).toBe('200');

  await made.mint({ learnerId: 'ada' });
  await made.revoke();
  await made.revoke();
  const time = expect.any(String);
  expect(await listed()).toMatchObject([{ lastUsedAt: time, revokedAt: time }]);
  expect(await download()).toBe('404 NOT_FOUND');
  expect(await server.auditOf(made.id)).toEqual(['scorm.created', 'scorm.revoked']);
  expect((await (await newAdmin()).get(PACKAGES)).body.packages).toEqual([]);
});

it('refuses a wrong course, version or origin, and allows no origin for it', async () => {
  const admin = await newAdmin();
  const make = async (wrong: object) =>
    (await admin.post(PACKAGES, { courseId: BASICS, version: '1.2', origin: LMS, ...wrong }))
      .outcome;
  expect(await make({ courseId: 'cookery' })).toBe('404 COURSE_NOT_FOUND');
  expect(await make({ version: '1.3' })).toBe('400 INVALID_REQUEST');
  expect(await make({ origin: `${LMS}/mod/scorm` })).toBe('400 INVALID_REQUEST');
  expect((await admin.get('/organisation')).body.origins).toEqual([]);

  await Promise.all(Array.from({ length: MOST_PACKAGES }, () => make({})));
  expect(await make({})).toBe('409 LIMIT_REACHED');
});
