import { seesEveryone } from '@cybershield/core';
import { z } from 'zod';
import { orKeyWith, whileEntitled } from '../../people/access/guards';
import { listLive, requireGroup } from '../../people/groups/find';
import { setListMembers } from '../../people/groups/lists';
import { changeGroup, createGroup, groupNameSchema } from '../../people/groups/operations';
import { ruleSchema } from '../../people/groups/rule';
import {
  deletedGroupSchema,
  groupSchema,
  listDeleted,
  previewRule,
  previewSchema,
  viewGroups,
} from '../../people/groups/view';
import { inTeam } from '../../people/members/scope';
import { entitled, owning, withRole } from '../../people/sessions/guards';
import { findOutsiders, withLeavers } from '../../people/teams/outsiders';
import { exactBody } from '../../platform/http/exact-body';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { deleteGroup } from './delete';

const MOST_SET = 20_000;

const all = '/api/v1/groups';
const one = { path: `${all}/{groupId}`, params: z.object({ groupId: z.string() }) };
const writer = whileEntitled(orKeyWith('members:write', withRole('admin')));

export const groupRoutes = [
  route(
    {
      method: 'get',
      path: all,
      access: orKeyWith('members:read', withRole('admin', 'manager', 'viewer')),
      isReport: true,
      docs: {
        id: 'listGroups',
        summary: 'List groups, in order of name',
        reply: z.object({ groups: z.array(groupSchema) }),
      },
    },
    async ({ deps, actor }) => {
      const live = await listLive(deps, actor.organisationId);
      if (actor.kind === 'api-key' || seesEveryone(actor.role)) {
        return { groups: await viewGroups(deps, live) };
      }
      // A manager learns only of the groups that their own people are in.
      const outsiders = await findOutsiders(deps, actor, actor.member.id);
      const whom = outsiders ? { but: withLeavers(actor, outsiders) } : { only: inTeam(actor) };
      const counted = await viewGroups(deps, live, whom);
      return { groups: counted.filter(({ people }) => people > 0) };
    },
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/deleted-groups',
      access: withRole('admin', 'viewer'),
      docs: {
        id: 'listDeletedGroups',
        summary: 'List the deleted groups, for which evidence can still be made',
        reply: z.object({ groups: z.array(deletedGroupSchema) }),
      },
    },
    async ({ deps, actor }) => ({ groups: await listDeleted(deps, actor.organisationId) }),
  ),
  route(
    {
      method: 'post',
      path: all,
      access: writer,
      body: exactBody(
        { name: groupNameSchema, rule: ruleSchema.nullish() },
        { memberIds: 'Create the list, then PUT /groups/{groupId}/members.' },
      ),
      docs: {
        id: 'createGroup',
        summary: 'Create an empty list, or a group by rule',
        reply: groupSchema,
      },
    },
    async ({ deps, actor, body }) => {
      const group = await createGroup(deps, actor, body);
      return groupSchema.parse((await viewGroups(deps, [group]))[0]);
    },
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/group-previews',
      access: entitled('admin'),
      body: z.object({ rule: ruleSchema, groupId: z.string().optional() }),
      isReport: true,
      docs: { id: 'previewGroup', summary: 'See who fits a rule', reply: previewSchema },
    },
    ({ deps, actor, body }) => previewRule(deps, actor.organisationId, body),
  ),
  route(
    {
      method: 'patch',
      ...one,
      access: owning(entitled('admin'), 'groupId', requireGroup),
      body: exactBody({ name: groupNameSchema, rule: ruleSchema }).partial(),
      docs: { id: 'changeGroup', summary: 'Rename a group, or change its rule', reply: doneSchema },
    },
    ({ deps, actor, body }) => changeGroup(deps, actor, actor.owned.id, body).then(DONE),
  ),
  route(
    {
      method: 'delete',
      ...one,
      access: withRole('admin'),
      docs: {
        id: 'deleteGroup',
        summary: 'Delete a group, and withdraw its assignments',
        reply: doneSchema,
      },
    },
    ({ deps, actor, params }) => deleteGroup(deps, actor, params.groupId).then(DONE),
  ),
  route(
    {
      method: 'put',
      ...one,
      path: `${one.path}/members`,
      access: owning(writer, 'groupId', requireGroup),
      body: exactBody({
        memberIds: z
          .array(z.string().max(100))
          .max(MOST_SET, 'Give at most 20,000 people')
          .overwrite((ids) => [...new Set(ids)]),
      }),
      bodyLimit: 1024 * 1024,
      docs: {
        id: 'setGroupMembers',
        summary: 'Make a list hold just these members. Anyone deactivated stays in it',
        reply: z.object({
          added: z.int(),
          removed: z.int(),
          skipped: z
            .array(z.string())
            .meta({ description: 'The admins and viewers whom a key left as they were.' }),
        }),
      },
    },
    ({ deps, actor, body }) => setListMembers(deps, actor, actor.owned.id, body.memberIds),
  ),
];
