import { countOf, formatNumber } from '@cybershield/core';
import { z } from 'zod';
import { orKeyWith, whileEntitled } from '../access/guards';
import { csvReply } from '../exports/csv';
import { ApiError } from '../http/api-error';
import { route, type Route } from '../http/route';
import { perMinute } from '../limits/per-minute';
import { withRole } from '../sessions/guards';
import { applyImport, readImportProgress } from './apply';
import { membersSheet } from './export';
import { ENCODINGS } from './file/decode';
import { MOST_BYTES } from './file/grid';
import { FIELDS } from './headings';
import { isMassDeactivation, planImport, seatShortage, type Plan } from './plan';
import { faultsSheet, previewSchema, viewPlan } from './preview';
import { imports } from './tables';

const FILES_PER_MINUTE = 120;
const path = '/api/v1/member-imports';
const writer = orKeyWith('members:write', withRole('admin'));
const upload = {
  method: 'post',
  access: whileEntitled(writer),
  file: { mostBytes: MOST_BYTES },
} as const;

const flag = (description: string) =>
  z
    .enum(['true', 'false'])
    .optional()
    .transform((value) => value === 'true')
    .meta({ description });

// Strict, so that a misspelt dryRun cannot apply a file.
const choices = z.strictObject({
  columns: z
    .string()
    .max(4000)
    .refine(
      (list) => list.split(',').every((name) => !name || FIELDS.some((field) => field === name)),
      `Choose from: ${FIELDS.join(', ')}`,
    )
    .transform((list) =>
      list.split(',').map((name) => FIELDS.find((field) => field === name) ?? null),
    )
    .optional()
    .meta({
      description:
        'What each column holds, in order, such as `fullName,,email`. An empty place ignores a column.',
    }),
  encoding: z.enum(ENCODINGS).optional(),
  sheet: z.string().max(100).optional(),
  deactivateMissing: flag(
    'Deactivate members who are not in the file, or whom it marks as leavers.',
  ),
  samePerson: z
    .string()
    .regex(
      /^\d{1,9}:[\w-]+(,\d{1,9}:[\w-]+)*$/,
      'Give line:memberId for each row, with commas between',
    )
    .transform((list) => {
      const pairs = list.split(',').map((pair) => pair.split(':'));
      return new Map(pairs.map(([line, memberId = '']) => [Number(line), memberId]));
    })
    .optional()
    .meta({
      description:
        'Confirms that rows in `conflicts` are the members whom they match: `line:memberId`, with commas between.',
    }),
});

const refusal = (why: string) => new ApiError('IMPORT_REFUSED', `Nothing was changed. ${why}`);

function requireApplicable(plan: Plan, skipsFaults: boolean): void {
  const faulty = plan.rows.filter(({ problems }) => problems.length > 0);
  const [first] = faulty;
  if (plan.layout.questions.length > 0) throw refusal(plan.layout.questions.join(' '));
  // A faulty row may be a member who would then be taken for a leaver.
  if (first && (!skipsFaults || plan.leavers.length > 0)) {
    throw refusal(
      `Faulty rows: ${faulty.length}. The first is line ${first.line}: ${first.problems.join(' ')}`,
    );
  }
  const shortage = seatShortage(plan);
  if (shortage) throw new ApiError('NO_SEATS', `Nothing was changed. ${shortage}`);
}

function requireConfirmed(plan: Plan, confirmed?: number): void {
  const count = plan.leavers.length;
  if (confirmed === undefined ? !isMassDeactivation(plan) : confirmed === count) return;
  const would = `This list would deactivate ${countOf(count, 'member')}`;
  throw refusal(
    confirmed === undefined
      ? `${would}. Check that it is complete, then send it with confirmDeactivations=${count}.`
      : `${would}, not the ${formatNumber(confirmed)} that you confirmed. Check who is missing from it.`,
  );
}

export function importRoutes(): Route[] {
  const countFile = perMinute(FILES_PER_MINUTE, 'files');
  return [
    route(
      {
        ...upload,
        path,
        query: choices.extend({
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
        const plan = await planImport(deps, actor.organisationId, file, query);
        if (!query.dryRun) {
          requireApplicable(plan, query.skipFaults);
          requireConfirmed(plan, query.confirmDeactivations);
          await applyImport(deps, actor, plan, query.invite);
        }
        return viewPlan(plan, !query.dryRun, query.most);
      },
    ),
    route(
      {
        ...upload,
        path: `${path}/faults`,
        query: choices,
        isReport: true,
        docs: {
          id: 'getImportFaults',
          summary: "Get a staff list's faulty rows, to mend",
          reply: 'text/csv',
        },
      },
      async ({ c, deps, actor, query, file }) => {
        await countFile(actor.organisationId);
        return csvReply(
          c,
          'rows-to-mend',
          faultsSheet(await planImport(deps, actor.organisationId, file, query)),
        );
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
        path: '/api/v1/member-export',
        access: orKeyWith('members:read', withRole('admin')),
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
