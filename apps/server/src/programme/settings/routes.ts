import { z } from 'zod';
import { applyToRequirements } from '../assignments/repair';
import { auditEvent } from '../../platform/audit/record';
import { ApiError } from '../../platform/http/api-error';
import { exactBody } from '../../platform/http/exact-body';
import { route } from '../../platform/http/route';
import { aboutOrganisation } from '../../people/organisations/operations';
import { webAddressSchema } from '../../platform/outbound/callable-field';
import { entitled, withRole } from '../../people/sessions/guards';
import { knownTimeZone } from '../../people/calendar/calendar';
import { readProgramme } from './settings';
import { programmes } from './tables';

const path = '/api/v1/organisation/programme';

const ESCALATION_FIX = 'Enter a whole number of days from 1 to 365';

const fields = {
  timeZone: z
    .string()
    .max(100)
    .overwrite((name) => knownTimeZone(name) ?? name)
    .refine(knownTimeZone, 'Choose a time zone such as Europe/London'),
  sendsReminders: z.boolean(),
  sendsDigests: z.boolean(),
  escalationDays: z
    .int(ESCALATION_FIX)
    .min(1, ESCALATION_FIX)
    .max(365, ESCALATION_FIX)
    .nullable()
    .meta({ description: "Days overdue at which someone is raised with their manager's manager." }),
  forwardsReminders: z.boolean().meta({ description: 'For people with no address, to a manager.' }),
  place: z
    .enum(programmes.place.enumValues)
    .nullable()
    .meta({ description: 'Where people learn.' }),
  placeUrl: webAddressSchema
    .nullable()
    .meta({ description: 'Its address, unless it is this site.' }),
  refresherPace: z.enum(programmes.refresherPace.enumValues),
  hidesChecklist: z.boolean(),
};

const programmeSchema = z
  .object({ ...fields, today: z.iso.date().meta({ description: 'In its time zone.' }) })
  .meta({ id: 'Programme' });

export const programmeRoutes = [
  route(
    {
      method: 'get',
      path,
      access: withRole('admin', 'viewer', 'manager'),
      docs: {
        id: 'getProgramme',
        summary: 'Get how the training programme runs',
        reply: programmeSchema,
      },
    },
    async ({ deps, actor }) =>
      programmeSchema.parse(await readProgramme(deps, actor.organisationId)),
  ),
  route(
    {
      method: 'patch',
      path,
      access: entitled('admin'),
      body: exactBody(fields).partial(),
      docs: {
        id: 'changeProgramme',
        summary: 'Change how the training programme runs',
        reply: programmeSchema,
      },
    },
    async ({ deps, actor, body }) => {
      const { orm, write } = deps.database;
      const { organisationId } = actor;
      const after = { ...(await readProgramme(deps, organisationId)), ...body };
      if (after.place && after.place !== 'hosted' && !after.placeUrl) {
        throw new ApiError(
          'INVALID_REQUEST',
          'placeUrl: Enter the address of the page where people learn.',
        );
      }
      const details = { fields: Object.keys(body) };
      await write([
        orm
          .insert(programmes)
          .values(after)
          .onConflictDoUpdate({
            target: programmes.organisationId,
            set: { organisationId, ...body },
          }),
        auditEvent(deps, actor, {
          type: 'programme.changed',
          ...aboutOrganisation(organisationId),
          details,
        }),
      ]);
      if (body.timeZone) await applyToRequirements(deps, organisationId, 'dates');
      return programmeSchema.parse(await readProgramme(deps, organisationId));
    },
  ),
];
