import type { Operator } from '@cybershield/core';
import { toast } from '@cybershield/ui';
import { api } from '../../../kit/api/client';

export const NOT_SAVED = 'Failed to save the settings';

/** Changes only what it is given, so that one form never overwrites another's fields. */
export async function saveSettings(body: Partial<Operator>): Promise<void> {
  await api.patch('/api/v1/provider/settings', { body });
  toast.success('Settings saved', { description: 'Pages show the change when they next load.' });
}
