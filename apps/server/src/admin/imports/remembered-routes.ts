import { timeSchema } from '@cybershield/core';
import { z } from 'zod';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { orKeyWith } from '../../people/access/guards';
import { withRole } from '../../people/sessions/guards';
import { ANSWERS, changeChoice, forgetChoice, listChoices } from './remembered';
import { importChoices } from './tables';

const path = '/api/v1/member-imports/choices';
const access = orKeyWith('members:write', withRole('admin'));
const params = z.object({ choiceId: z.string() });
const meaning = z.enum(Object.values(ANSWERS).flat());

const choiceSchema = z
  .object({
    id: z.string(),
    kind: z.enum(importChoices.kind.enumValues),
    heading: z
      .string()
      .nullable()
      .meta({ description: 'A status word is not kept, so only a heading is named.' }),
    meaning,
    chosenAt: timeSchema,
  })
  .meta({ id: 'ImportChoice' });

export const rememberedRoutes = [
  route(
    {
      ...{ method: 'get', path, access },
      docs: {
        id: 'listImportChoices',
        summary: 'List what is remembered about headings, status words and dates',
        reply: z.object({ choices: z.array(choiceSchema) }),
      },
    },
    async ({ deps, actor }) => ({
      choices: (await listChoices(deps, actor.organisationId)).map((choice) => ({
        ...{ id: choice.id, kind: choice.kind, heading: choice.label },
        ...{
          meaning: meaning.parse(choice.meaning),
          chosenAt: new Date(choice.chosenAt).toISOString(),
        },
      })),
    }),
  ),
  route(
    {
      ...{ method: 'patch', path: `${path}/{choiceId}`, access, params },
      body: z.object({ meaning }),
      docs: { id: 'changeImportChoice', summary: 'Change a remembered choice', reply: doneSchema },
    },
    ({ deps, actor, params, body }) =>
      changeChoice(deps, actor, params.choiceId, body.meaning).then(DONE),
  ),
  route(
    {
      ...{ method: 'delete', path: `${path}/{choiceId}`, access, params },
      docs: { id: 'forgetImportChoice', summary: 'Forget a remembered choice', reply: doneSchema },
    },
    ({ deps, actor, params }) => forgetChoice(deps, actor, params.choiceId).then(DONE),
  ),
];
