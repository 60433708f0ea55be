import { pounds, type CourseView } from '@cybershield/core';
import type { Schemas } from '../../kit/api/types';
import { formatLastDay } from '../../kit/dashboard/last-day';

export type AuditEvent = Schemas['AuditEvent'];

const PREVIEW_LENGTH = 100;

const NAMELESS: Record<AuditEvent['actorKind'], string> = {
  operator: 'The server’s operator',
  schedule: 'The schedule',
  stripe: 'Stripe',
  lms: 'An LMS',
  visitor: 'Someone not logged in',
  'api-key': 'An API key',
  learner: 'A deleted member',
  account: 'A deleted account',
};

export function describeActor({ actorKind, actorName }: AuditEvent): string {
  if (!actorName) return NAMELESS[actorKind];
  return actorKind === 'api-key' ? `API key “${actorName}”` : actorName;
}

const REASONS: Partial<Record<string, string>> = {
  INVALID_CREDENTIALS: 'Wrong email or password',
  PIN_INCORRECT: 'Wrong PIN',
  EMAIL_NOT_VERIFIED: 'Email not verified',
};

/** "managerId" reads as "manager", "legalName" as "legal name" and "3months" as "3 months". */
const spaced = (name: string) =>
  name
    .replace(/Id\b/g, '')
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=\d)(?=[a-z])/g, ' ')
    .toLowerCase();

function describe(key: string, value: unknown, courses: CourseView[]): string | false | undefined {
  const text = Array.isArray(value) ? value.join(', ') : String(value);
  const titleIn = (list: { id: string; title: string }[]) =>
    list.find(({ id }) => id === value)?.title ?? text;
  switch (key) {
    case 'courseId':
      return titleIn(courses);
    case 'moduleId':
      return titleIn(courses.flatMap(({ modules }) => modules));
    case 'name':
    case 'origin':
    case 'scopes':
      return text;
    case 'score':
      return `Scored ${text}%`;
    case 'reason':
      return REASONS[text] ?? text;
    case 'fields':
      return `Changed: ${spaced(text)}`;
    case 'interval':
      return `Interval: ${value === null ? 'inherited' : spaced(text)}`;
    case 'includesSelf':
      return value === true && 'Including the manager';
    case 'endsAt':
      return typeof value === 'number' ? `Until ${formatLastDay(value)}` : 'No end date';
    case 'askedAt':
      return `Asked on ${formatLastDay(Number(value))}`;
    case 'pence':
      return pounds(Number(value));
    case 'accepted':
      return value ? 'Accepted by the mail server' : 'Refused by the mail server';
    case 'via':
      if (value === 'card') return 'With a sign-in card';
      if (value === 'scorm') return 'Through a SCORM package';
      return value !== 'console' && `Through the ${text.toUpperCase()}`;
    default: {
      // Other ids and nested values mean nothing to a reader.
      if (key.endsWith('Id') || typeof value === 'object') return false;
      return `${spaced(key).replace(/^./, (letter) => letter.toUpperCase())}: ${text}`;
    }
  }
}

/** An event's details in plain words, cut at 100 characters. */
export function describeDetails({ details }: AuditEvent, courses: CourseView[]): string {
  const parts = Object.entries(details).map(([key, value]) => describe(key, value, courses));
  const characters = [...parts.filter(Boolean).join(' · ')];
  const rest = characters.length > PREVIEW_LENGTH ? '…' : '';
  return characters.slice(0, PREVIEW_LENGTH).join('') + rest;
}
