import { Badge } from '@cybershield/ui';
import { formatNumber } from '../../kit/dashboard/count';
import type { Message, Webhook } from './webhook';

export function WebhookStatus({ webhook: { isEnabled, failing } }: { webhook: Webhook }) {
  if (!isEnabled) return <Badge>Off</Badge>;
  if (failing > 0) return <Badge tone="error">{formatNumber(failing)} failing</Badge>;
  return <Badge tone="success">On</Badge>;
}

export function MessageStatus({ message: { status, error } }: { message: Message }) {
  if (status === 'delivered') return <Badge tone="success">Delivered</Badge>;
  if (status === 'failed') return <Badge tone="error">Failed</Badge>;
  return error ? <Badge tone="warning">Retrying</Badge> : <Badge>Waiting</Badge>;
}
