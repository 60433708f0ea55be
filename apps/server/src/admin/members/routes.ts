import { accountEmailSchema, namesSchema, newPasswordSchema } from '@cybershield/core';
import { z } from 'zod';
import { orKeyWith, whileEntitled } from '../../people/access/guards';
import { exactBody } from '../../platform/http/exact-body';
import { outcomesSchema } from '../../platform/http/outcomes';
import { pageOf } from '../../platform/http/paging';
import { route } from '../../platform/http/route';
import { requireOrganisation } from '../../people/organisations/operations';
import { entitled, withRole } from '../../people/sessions/guards';
import { actOnMembers, memberActionSchema } from './actions';
import { changeMember } from '../../people/members/change';
import { createMember } from '../../people/members/create';
import {
  addressSchema,
  jobFields,
  nameSchema,
  organisationRoleSchema,
  staffNumberSchema,
  memberParams,
} from '../../people/members/fields';
import { withLatest } from '../../people/members/find';
import { listMembers, memberQuery } from '../../people/members/list';
import { memberSchema, viewMember } from '../../people/members/view';
import { mergeMembers } from './merge';
import { readRecord, recordSchema } from './record';
import { inOrganisation, requireOverseen } from '../../people/members/scope';

export const newcomerSchema = z.object({
  ...namesSchema.shape,
  email: accountEmailSchema,
  password: newPasswordSchema.optional().meta({ description: 'Temporary, and optional.' }),
});

export const place = {
  ...jobFields,
  staffNumber: staffNumberSchema.optional(),
  managerId: z.string().nullish(),
};

export const STATUS_ADVICE = {
  status: 'Use POST /members/{id}/deactivate. An admin reactivates people in the console.',
};

const writer = whileEntitled(orKeyWith('members:write', withRole('admin')));

export const memberRoutes = [
  route(
    {
      method: 'get',
      path: '/api/v1/members',
      // Reading stays open during a lapse, since certificates are reached through it.
      access: orKeyWith('members:read', withRole('admin', 'viewer')),
      query: memberQuery,
      isReport: true,
      docs: { id: 'listMembers', summary: 'List members', reply: pageOf(memberSchema) },
    },
    ({ deps, actor, query }) => listMembers(deps, actor, inOrganisation(actor), query),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/members',
      access: writer,
      body: exactBody({
        ...newcomerSchema.shape,
        email: accountEmailSchema.nullish().meta({
          description: 'Without one, give a `staffNumber`. They are then active, and sent nothing.',
        }),
        role: organisationRoleSchema.default('employee'),
        ...place,
      }),
      docs: {
        id: 'createMember',
        summary: 'Add someone, taking a seat, and invite them if they have an address',
        reply: memberSchema,
      },
    },
    async ({ deps, actor, body }) => {
      const home = await requireOrganisation(deps, actor.organisationId);
      return viewMember(deps, (await createMember(deps, actor, home, body)).id);
    },
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/member-actions',
      access: withRole('admin', 'manager'),
      body: memberActionSchema,
      docs: {
        id: 'actOnMembers',
        summary: 'Do one thing to one or more members, and get the outcome for each',
        reply: outcomesSchema,
      },
    },
    ({ deps, actor, body }) => actOnMembers(deps, actor, body),
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/members/{memberId}',
      access: orKeyWith('records:read', withRole('admin', 'viewer', 'manager')),
      params: memberParams,
      docs: { id: 'getMember', summary: "Get a member's whole record", reply: recordSchema },
    },
    async ({ deps, actor, params }) =>
      readRecord(deps, (await requireOverseen(deps, actor, params.memberId)).id),
  ),
  route(
    {
      method: 'patch',
      path: '/api/v1/members/{memberId}',
      access: writer,
      params: memberParams,
      body: exactBody(
        {
          name: nameSchema.optional(),
          email: addressSchema.optional().meta({
            description: 'Refused once they have logged in with theirs. Older links stop working.',
          }),
          role: organisationRoleSchema.optional(),
          ...place,
        },
        STATUS_ADVICE,
      ),
      docs: { id: 'changeMember', summary: "Change a member's details", reply: memberSchema },
    },
    async ({ deps, actor, params: { memberId }, body }) => {
      await withLatest(deps, memberId, inOrganisation(actor), (member) =>
        changeMember(deps, actor, member, body),
      );
      return viewMember(deps, memberId);
    },
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/members/{memberId}/merge',
      access: entitled('admin'),
      params: memberParams,
      body: z.object({ duplicateId: z.string() }),
      docs: {
        id: 'mergeMembers',
        summary: "Move another member's history and sign-ins into this one, and free their seat",
        reply: memberSchema,
      },
    },
    async ({ deps, actor, params: { memberId }, body }) => {
      await mergeMembers(deps, actor, memberId, body.duplicateId);
      return viewMember(deps, memberId);
    },
  ),
];
