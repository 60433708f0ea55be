import type { Schemas } from '../../kit/api/types';
import type { PathFor } from '../../kit/api/client';
import { readCourses } from './catalogue';
import { disabled } from './disabled';
import type { Query } from './fixtures/list';
import { findRecord, READS, type Call } from './fixtures/reads';
import { readRecords } from './fixtures/records';
import { personaOf } from './persona';
import type { DemoRole } from './store';

interface Init {
  params?: { query?: Query; path?: { memberId?: string } };
  body?: object;
}

/** What the demo cannot pretend to do, since the visitor would see that it had not happened. */
const ACTIONS: Partial<Record<string, string>> = {
  '/api/v1/account/course-resets': 'Resetting your progress',
  '/api/v1/members/{memberId}/certificates/{certificateId}/pdf': 'Downloading a certificate',
  '/api/v1/members/{memberId}/merge': 'Merging people',
  '/api/v1/member-export': 'Exporting members',
  '/api/v1/member-export/selection': 'Exporting members',
  '/api/v1/billing/portal': 'The billing portal',
  '/api/v1/billing/seat-offers': 'Changing seats',
  '/api/v1/billing/seats': 'Changing seats',
  '/api/v1/organisation/erase': 'Erasing the organisation',
};

function actOnMembers({ members }: Call, { memberIds }: Schemas['MemberAction']) {
  const people = members.filter(({ id }) => memberIds.includes(id));
  return { outcomes: people.map(({ id, name }) => ({ id, name, ok: true })) };
}

type Newcomer = Pick<Schemas['Member'], 'email' | 'role'> & { firstName: string; lastName: string };

function createMember({ members }: Call, { firstName, lastName, email, role }: Newcomer) {
  const invited = members.find(({ status }) => status === 'invited');
  return { ...invited, id: 'unsaved', name: `${firstName} ${lastName}`, email, role };
}

/** Stands in for the server's routes about an organisation. A change succeeds and changes nothing. */
export async function answer(role: DemoRole, method: string, path: string, init: Init = {}) {
  const action = ACTIONS[path];
  if (action) throw disabled(action);

  const { params, body } = init;
  const own = { id: personaOf(role).id, role };
  const records = readRecords(await readCourses(), own.id);
  const members = records.map(({ member }) => member);
  const query = params?.query ?? {};
  const call = { own, records, members, query, memberId: params?.path?.memberId };

  if (method === 'get') {
    const read = READS[path as PathFor<'get'>];
    if (read) return read(call);
    throw disabled('This page');
  }
  switch (path) {
    case '/api/v1/member-actions':
      return actOnMembers(call, body as Schemas['MemberAction']);
    case '/api/v1/members':
      return createMember(call, body as Newcomer);
    case '/api/v1/members/{memberId}':
      return findRecord(call).member;
    default:
      return { ok: true };
  }
}
