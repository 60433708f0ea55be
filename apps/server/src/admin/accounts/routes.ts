import { z } from 'zod';
import { signedIn } from '../../people/sessions/guards';
import { route } from '../../platform/http/route';
import { exportAccount } from './export';

export const accountExportRoutes = [
  route(
    {
      method: 'get',
      path: '/api/v1/account/export',
      access: signedIn,
      docs: { id: 'exportAccount', summary: 'Download your data', reply: z.looseObject({}) },
    },
    async ({ c, deps, actor }) =>
      c.body(await exportAccount(deps, actor), 200, {
        'Content-Type': 'application/json; charset=utf-8',
        'Content-Disposition': 'attachment; filename="my-data.json"',
      }),
  ),
];
