import { toast } from '@cybershield/ui';
import { useRef } from 'react';
import { z } from 'zod';
import { api } from '../../kit/api/client';
import { useApiForm } from '../../kit/forms/use-api-form';
import { act } from '../members/member';
import { GROUP_PATH, patiently, type Group } from './group';
import { draftOf, faultIn, ruleOf, type DraftCondition } from './rule';

const schema = z
  .object({
    name: z
      .string()
      .trim()
      .min(1, 'Enter a name')
      .refine(
        (name) => !name.includes(';'),
        'Leave out the semicolon, which divides groups in a staff list',
      ),
    kind: z.enum(['rule', 'list']),
    match: z.enum(['all', 'any']),
    conditions: z.array(z.custom<DraftCondition>()),
    joining: z.array(z.string()),
    leaving: z.array(z.string()),
  })
  .refine(({ kind, conditions }) => kind === 'list' || !conditions.some(faultIn), {
    path: ['conditions'],
  });
type Draft = z.infer<typeof schema>;

export function useGroupForm(group: Group | undefined, onSaved: () => void) {
  // If adding its people fails, a second try must not make the group again.
  const savedId = useRef(group?.id);

  async function send({ name, kind, match, conditions, joining, leaving }: Draft) {
    const body = { name, rule: kind === 'rule' ? ruleOf(match, conditions) : undefined };
    if (savedId.current)
      await api.patch(GROUP_PATH, {
        params: { path: { groupId: savedId.current } },
        body,
        ...patiently(),
      });
    else savedId.current = (await api.post('/api/v1/groups', { body, ...patiently() })).id;
    const groupId = savedId.current;
    if (kind === 'list' && joining.length > 0)
      await act({ action: 'add-to-group', groupId, memberIds: joining });
    if (leaving.length > 0) await act({ action: 'remove-from-group', groupId, memberIds: leaving });
    toast.success(group ? 'Group saved' : 'Group created');
    onSaved();
  }

  const form = useApiForm<Draft, Draft>({
    schema,
    defaultValues: {
      ...{ name: group?.name ?? '', joining: [], leaving: [] },
      kind: group?.rule === null ? 'list' : 'rule',
      match: group?.rule?.match ?? 'all',
      conditions: group?.rule?.conditions.map(draftOf) ?? [draftOf()],
    },
    fieldFor: { NAME_TAKEN: 'name' },
    send,
  });
  return { ...form, draft: form.watch() };
}

export type GroupForm = ReturnType<typeof useGroupForm>;
