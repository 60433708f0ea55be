import { certificateSchema, timeSchema } from '@cybershield/core';
import { z } from 'zod';
import { groupRefSchema } from '../../people/groups/membership';
import { absenceSchema } from '../../people/absences/view';
import { jobSchema } from '../../people/members/fields';
import { members } from '../../people/members/tables';

const member = z
  .object({
    id: z.string(),
    externalId: z.string().nullable(),
    name: z.string(),
    email: z.string().nullable(),
    role: z.enum(members.role.enumValues),
    status: z.enum(members.status.enumValues),
    absence: absenceSchema.optional(),
    // An event from before these were kept can still be replayed.
    ...jobSchema.extend({ staffNumber: z.string().nullable(), trains: z.boolean() }).partial()
      .shape,
    department: z.string().nullable(),
    managerId: z.string().nullable(),
    groups: z
      .array(groupRefSchema)
      .optional()
      .meta({ description: 'Missing only from events older than groups.' }),
  })
  .meta({ id: 'WebhookMember', description: 'The member as the event left them.' });

const inCycle = { courseId: z.string(), cycle: z.int() };
const score = z.int().nullable().meta({ description: 'The percentage that passed the quiz.' });
const gone = z.object({ id: z.string(), externalId: z.string().nullable() });

/** What each event says besides whom it is about. Programs depend on these, so only add to them. */
const DATA = {
  'module.completed': z.object({ ...inCycle, moduleId: z.string(), score }),
  'course.completed': z.object(inCycle),
  'course.reset': z.object(inCycle).meta({ description: '`cycle` is the one now beginning.' }),
  'certificate.issued': z.object({ certificate: certificateSchema }),
  'certificate.corrected': z.object({ certificate: certificateSchema }),
  'member.created': z.object({}),
  'member.updated': z.object({}),
  'member.deactivated': z.object({}),
  'member.reactivated': z.object({}),
  'member.merged': z.object({ duplicate: gone }),
  'member.deleted': z.object({ member: gone }),
};
export type EventType = keyof typeof DATA;
export type EventData<Type extends EventType> = z.infer<(typeof DATA)[Type]>;

export const eventTypeSchema = z
  .enum(Object.keys(DATA) as [EventType])
  .meta({ id: 'WebhookEventType' });

const MEANINGS: Record<EventType | 'webhook.test', string> = {
  'module.completed': "A member passed a module's quiz, for the first time in this cycle.",
  'course.completed': 'A member finished the last module of a course.',
  'course.reset': 'A new cycle began, by hand or on schedule.',
  'certificate.issued': 'A certificate was issued for one course, or for them all.',
  'certificate.corrected': 'An admin corrected the name on a certificate.',
  'member.created': 'Someone was added or invited, or arrived for the first time.',
  'member.updated': "A member's details or groups changed, or they accepted an invitation.",
  'member.deactivated': "A member's access ended. Their record is kept.",
  'member.reactivated': "An admin restored a member's access.",
  'member.merged': 'A duplicate was folded into this member, and no longer exists.',
  'member.deleted': 'A member was erased. Only their ids are sent.',
  'webhook.test': 'An admin sent a test from the console.',
};

const event = (type: keyof typeof MEANINGS, data: z.ZodType) =>
  z.object({ type: z.literal(type), timestamp: timeSchema, data }).meta({
    id: `${type.replace(/(?:^|\.)(.)/g, (_, first: string) => first.toUpperCase())}Event`,
    description: MEANINGS[type],
  });

export const webhookEventSchema = z
  .discriminatedUnion('type', [
    event('webhook.test', z.object({})),
    ...Object.entries(DATA).map(([type, data]) =>
      event(
        type as EventType,
        z.object({ member, ...data.shape }).meta({ description: data.description }),
      ),
    ),
  ])
  .meta({ id: 'WebhookEvent' });
