import { createHostClient } from '@cybershield/sdk';
import { expect, it } from 'vitest';
import { newcomer } from '../../../test/support/accounts';
import { BASICS, refusal } from '../../../test/support/api';
import { openPack } from '../../../test/support/evidence';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();
const ADA = { externalId: 'e-1', name: 'Ada Reid' };
const JOB = {
  ...{ jobTitle: 'Carer', location: 'Tŷ Gwyn', language: 'cy-GB' },
  ...{ startsOn: '2020-02-29', endsOn: '2099-01-31' },
};

async function start() {
  const org = await server.organisation();
  return { org, members: createHostClient({ server: server.url, apiKey: org.key.secret }).members };
}

it('keeps the details that a save leaves out, and clears those that it empties', async () => {
  const { members } = await start();
  const { id } = await members.save({ ...ADA, ...JOB, language: 'CY-gb' });
  expect(await members.save(ADA)).toMatchObject(JOB);
  await members.change(id, { location: null, endsOn: '', jobTitle: ' Senior  carer' });
  expect((await members.list()).rows).toMatchObject([
    { ...JOB, location: null, endsOn: null, jobTitle: 'Senior carer' },
  ]);
});

it("puts them in a person's own export, and in the evidence pack", async () => {
  const { org, members } = await start();
  const [admin, ada] = [await org.leader(), await org.account()];
  await members.change(ada.member.id, JOB);
  await admin.post('/organisation/assignments', {
    training: [{ courseId: BASICS }],
    audience: 'people',
    memberIds: [ada.member.id],
  });
  expect((await (await ada.signedIn()).get('/account/export')).body.memberships).toMatchObject([
    JOB,
  ]);
  const { today } = await members.getRecord(ada.member.id);
  const zip = await fetch(`${server.url}/api/v1/organisation/evidence?from=${today}&to=${today}`, {
    headers: { Cookie: admin.cookie() },
  });
  expect((await openPack(new Uint8Array(await zip.arrayBuffer()))).assignments).toMatchObject([
    {
      'Job title': 'Carer',
      Location: 'Tŷ Gwyn',
      'Start date': JOB.startsOn,
      'End date': JOB.endsOn,
      Language: 'cy-GB',
    },
  ]);
});

it('refuses an end before a start, an impossible date and a language that is no tag', async () => {
  const { members } = await start();
  const { id } = await members.save({ ...ADA, ...JOB });
  const reversed = { startsOn: '2030-01-02', endsOn: '2030-01-01' };
  for (const bad of [
    reversed,
    { endsOn: '2020-02-28' },
    { startsOn: '2021-02-29' },
    { language: 'Welsh' },
  ]) {
    expect(await refusal(members.change(id, bad))).toBe('400 INVALID_REQUEST');
  }
  expect(await refusal(members.invite(newcomer(reversed)))).toBe('400 INVALID_REQUEST');
  expect(await refusal(members.save({ ...ADA, externalId: 'e-2', ...reversed }))).toBe(
    '400 INVALID_REQUEST',
  );
  expect((await members.list()).rows).toMatchObject([JOB]);
});

it('takes a department as one whatever its case and spacing', async () => {
  const { org, members } = await start();
  const admin = await org.leader();
  for (const [externalId, department] of [
    'Tŷ Gwyn',
    'TŶ GWYN',
    'tŷgwyn',
    'Tŷ Gwyn',
    'Ty Gwyn',
  ].entries()) {
    await members.save({ ...ADA, externalId, department, location: department });
  }
  const assignment = { training: [{ courseId: BASICS }], audience: 'department', days: 30 };
  const assign = (department: string) =>
    admin.post('/organisation/assignments', { ...assignment, department });
  expect((await assign('tŷ gwyn')).status).toBe(200);
  expect((await assign('TŶGWYN')).outcome).toBe('409 ALREADY_ASSIGNED');

  const both = expect.arrayContaining(['Tŷ Gwyn', 'Ty Gwyn']);
  const { departments } = (await admin.get('/organisation')).body;
  const { labels: locations } = (await admin.get('/organisation/labels?field=location')).body;
  expect([departments, locations, departments.length]).toEqual([both, both, 2]);
  expect((await members.list({ department: 'tŶ  gwyn' })).total).toBe(4);
  const { groups } = (await admin.get('/reports/breakdown?by=department')).body;
  expect(groups).toMatchObject([{ counts: { assigned: 4 } }]);
  const filter = new URLSearchParams({ department: groups[0].key }).toString();
  expect((await admin.get(`/reports/people?${filter}`)).body.total).toBe(4);
});

it('adds someone with only a staff number of their own, who is active and takes a seat', async () => {
  const org = await server.organisation(1);
  const admin = await org.leader();
  const add = (more: object) => admin.post('/members', newcomer({ email: undefined, ...more }));
  for (const bad of [
    {},
    { staffNumber: 'C1', role: 'admin' },
    { staffNumber: 'C1', password: 'heron pencil custard' },
  ]) {
    expect((await add(bad)).outcome).toBe('400 INVALID_REQUEST');
  }
  const { body: carer } = await add({ staffNumber: 'C1' });
  expect(carer).toMatchObject({ status: 'active', email: null });
  expect((await add({ staffNumber: 'c1' })).outcome).toBe('409 STAFF_NUMBER_TAKEN');
  expect((await add({ staffNumber: 'C2' })).outcome).toBe('409 NO_SEATS');
  const edit = async (edits: object) =>
    (await admin.call('PATCH', `/members/${carer.id}`, edits)).status;
  expect([await edit({ staffNumber: '' }), await edit({ jobTitle: 'Carer' })]).toEqual([400, 200]);
});

it('fills the gaps in a merge, but not with the dates of a job that has ended', async () => {
  const { org, members } = await start();
  const admin = await org.leader();
  const { id } = await members.save(ADA);
  async function mergeIn(details: object, hasLeft: boolean) {
    const { id: duplicateId } = await members.save({
      ...ADA,
      externalId: String(hasLeft),
      ...details,
    });
    if (hasLeft) await members.deactivate(duplicateId);
    return (await admin.post(`/members/${id}/merge`, { duplicateId })).body;
  }
  expect(await mergeIn({ ...JOB, endsOn: '2021-01-01' }, true)).toMatchObject({
    ...JOB,
    startsOn: null,
    endsOn: null,
  });
  expect(await mergeIn({ ...JOB, jobTitle: 'Cook' }, false)).toMatchObject(JOB);
});
