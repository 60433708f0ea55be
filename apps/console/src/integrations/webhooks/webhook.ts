import type { Schemas } from '../../kit/api/types';
import { api } from '../../kit/api/client';
import { sectionPath } from '../paths';

export type Webhook = Schemas['Webhook'];
export type Message = Schemas['WebhookMessage'];
export type EventType = Schemas['WebhookEventType'];

export const WEBHOOKS = '/api/v1/organisation/webhooks';
export const WEBHOOK = `${WEBHOOKS}/{webhookId}` as const;

export const on = ({ id }: { id: string }) => ({ params: { path: { webhookId: id } } });
export const webhookPath = ({ id }: { id: string }) => sectionPath('webhooks', { webhook: id });

export const change = (
  webhook: Webhook,
  body: Partial<Pick<Webhook, 'url' | 'events' | 'isEnabled'>>,
) => api.patch(WEBHOOK, { ...on(webhook), body });

export const EVENT_WORDS: Record<EventType, string> = {
  'module.completed': 'A module is passed',
  'course.completed': 'A course is completed',
  'course.reset': 'A course is reset',
  'certificate.issued': 'A certificate is issued',
  'certificate.corrected': 'A certificate is corrected',
  'member.created': 'A person is added',
  'member.updated': 'A person’s details change',
  'member.deactivated': 'A person is deactivated',
  'member.reactivated': 'A person is reactivated',
  'member.merged': 'Two people are merged',
  'member.deleted': 'A person is erased',
};
export const EVENT_TYPES = Object.keys(EVENT_WORDS) as EventType[];

export const isUntried = ({ status, error }: Message) => status === 'waiting' && error === null;

/** What the receiver last said, or why it said nothing. */
export const answerTo = (message: Message) =>
  message.error ?? (message.status === 'delivered' ? `It answered ${message.answered}.` : null);
