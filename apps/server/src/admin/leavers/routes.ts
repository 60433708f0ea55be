import { z } from 'zod';
import { withRole } from '../../people/sessions/guards';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { previewRetention, setRetention } from './retention';

const path = '/api/v1/organisation/leaver-retention';
const MONTHS_FIX = 'Give a whole number of months, from 1 to 120';
const asMonths = (number: z.ZodNumber) =>
  number.int(MONTHS_FIX).min(1, MONTHS_FIX).max(120, MONTHS_FIX);

export const leaverRoutes = [
  route(
    {
      method: 'get',
      path: `${path}/preview`,
      access: withRole('admin'),
      query: z.object({ months: asMonths(z.coerce.number(MONTHS_FIX)) }),
      isReport: true,
      docs: {
        id: 'previewLeaverRetention',
        summary: 'Count the leavers whom a period would erase as soon as its notice ran out',
        reply: z.object({ leavers: z.int(), erased: z.int(), on: z.iso.date() }),
      },
    },
    ({ deps, actor, query }) => previewRetention(deps, actor.organisationId, query.months),
  ),
  route(
    {
      method: 'put',
      path,
      access: withRole('admin'),
      body: z.object({ months: asMonths(z.number(MONTHS_FIX)).nullable() }),
      docs: {
        id: 'setLeaverRetention',
        summary: 'Choose how long leavers are kept. Null keeps them until they are deleted',
        reply: doneSchema,
      },
    },
    ({ deps, actor, body }) =>
      setRetention(deps, actor, actor.organisationId, body.months).then(DONE),
  ),
];
