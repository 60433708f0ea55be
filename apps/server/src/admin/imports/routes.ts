import { timeSchema } from '@cybershield/core';
import { z } from 'zod';
import { orKeyWith, whileEntitled } from '../../people/access/guards';
import { csvReply } from '../../platform/exports/csv';
import { route, type Route } from '../../platform/http/route';
import { perMinute } from '../../platform/limits/per-minute';
import { withRole } from '../../people/sessions/guards';
import { applyImport, readImportProgress } from './apply';
import { requireApplicable, requireConfirmed } from './checks';
import { choicesQuery, flag } from './choices-query';
import { membersSheet, templateSheet } from './export';
import { MOST_BYTES } from './file/grid';
import { planImport } from './plan';
import { faultsSheet, viewPlan } from './preview';
import { previewSchema } from './preview-shape';
import { rememberedRoutes } from './remembered-routes';
import { imports } from './tables';
import { listUndoable, undoDeactivations, undoImport } from './undo';

const FILES_PER_MINUTE = 120;
const path = '/api/v1/member-imports';
const writer = orKeyWith('members:write', withRole('admin'));
const upload = {
  method: 'post',
  access: whileEntitled(writer),
  file: { mostBytes: MOST_BYTES },
} as const;

export function importRoutes(): Route[] {
  const countFile = perMinute(FILES_PER_MINUTE, 'files');
  return [
    route(
      {
        ...upload,
        path,
        query: choicesQuery.extend({
          dryRun: flag('Only say what the file would do.'),
          invite: flag('E-mail each person who is added an invitation to this site.'),
          skipFaults: flag(
            'Import the other rows even if some are faulty. Not while deactivating anyone.',
          ),
          confirmDeactivations: z.coerce.number().int().min(0).optional().meta({
            description:
              'How many members you expect it to deactivate. Needed past ten people and a tenth of the members.',
          }),
          most: z.coerce
            .number()
            .int()
            .min(0)
            .optional()
            .meta({ description: 'The most to list of each kind of row.' }),
        }),
        isReport: true,
        docs: {
          id: 'importMembers',
          summary: 'Preview or import a staff list: CSV, TSV or XLSX',
          reply: previewSchema,
        },
      },
      async ({ deps, actor, query, file }) => {
        await countFile(actor.organisationId);
        const isByKey = actor.kind === 'api-key';
        const plan = await planImport(deps, actor.organisationId, file, { ...query, isByKey });
        if (query.dryRun) return viewPlan(plan, false, query.most);
        requireApplicable(plan, query.skipFaults);
        requireConfirmed(plan, query.confirmDeactivations);
        const id = await applyImport(deps, actor, plan, query.invite);
        return { id, ...(await viewPlan(plan, true, query.most)) };
      },
    ),
    route(
      {
        ...upload,
        path: `${path}/faults`,
        query: choicesQuery,
        isReport: true,
        docs: {
          id: 'getImportFaults',
          summary: "Get a staff list's faulty rows, to mend",
          reply: 'text/csv',
        },
      },
      async ({ c, deps, actor, query, file }) => {
        await countFile(actor.organisationId);
        const isByKey = actor.kind === 'api-key';
        const plan = await planImport(deps, actor.organisationId, file, { ...query, isByKey });
        return csvReply(c, 'rows-to-mend', faultsSheet(plan));
      },
    ),
    route(
      {
        method: 'get',
        path: `${path}/latest`,
        access: writer,
        docs: {
          id: 'getImportProgress',
          summary: 'See how far an import of the last hour has got',
          reply: z.object({
            progress: z
              .object({ state: z.enum(imports.state.enumValues), total: z.int(), done: z.int() })
              .nullable(),
          }),
        },
      },
      async ({ deps, actor }) => ({
        progress: await readImportProgress(deps, actor.organisationId),
      }),
    ),
    route(
      {
        method: 'get',
        path: `${path}/undoable`,
        access: writer,
        isReport: true,
        docs: {
          id: 'listUndoableImports',
          summary: 'List the imports of the last 30 days that can be undone',
          reply: z.object({
            imports: z.array(
              z
                .object({
                  id: z.string(),
                  importedAt: timeSchema,
                  added: z.int(),
                  changed: z.int(),
                  deactivated: z.int(),
                })
                .meta({ id: 'UndoableImport' }),
            ),
          }),
        },
      },
      async ({ deps, actor }) => ({ imports: await listUndoable(deps, actor.organisationId) }),
    ),
    route(
      {
        method: 'post',
        path: `${path}/{importId}/undo-deactivations`,
        access: whileEntitled(writer),
        params: z.object({ importId: z.string() }),
        isReport: true,
        docs: {
          id: 'undoImportDeactivations',
          summary: 'Reactivate everyone whom an import deactivated',
          reply: z.object({ reactivated: z.int() }),
        },
      },
      ({ deps, actor, params }) => undoDeactivations(deps, actor, params.importId),
    ),
    route(
      {
        method: 'post',
        path: `${path}/{importId}/undo`,
        access: whileEntitled(writer),
        params: z.object({ importId: z.string() }),
        isReport: true,
        docs: {
          id: 'undoImport',
          summary: 'Take back all that an import did',
          reply: z.object({
            removed: z.int().meta({ description: 'People whom it added, now deleted.' }),
            kept: z.int().meta({
              description:
                'People whom it added, but who have since signed in, learned or been changed.',
            }),
            restored: z.int().meta({ description: 'People who have their earlier details again.' }),
            reactivated: z.int(),
          }),
        },
      },
      ({ deps, actor, params }) => undoImport(deps, actor, params.importId),
    ),
    ...rememberedRoutes,
    route(
      {
        method: 'get',
        path: `${path}/template`,
        access: writer,
        docs: {
          id: 'getImportTemplate',
          summary: 'Download an empty staff list',
          reply: 'text/csv',
        },
      },
      ({ c }) => csvReply(c, 'staff-list', templateSheet()),
    ),
    route(
      {
        method: 'get',
        path: '/api/v1/member-export',
        access: orKeyWith('members:read', withRole('admin', 'viewer')),
        isReport: true,
        docs: {
          id: 'exportMembers',
          summary: 'Download every member, in a form that imports again',
          reply: 'text/csv',
        },
      },
      ({ c, deps, actor }) => csvReply(c, 'members', membersSheet(deps, actor.organisationId)),
    ),
  ];
}
