import { ConfirmDialog, Menu, type MenuItem } from '@cybershield/ui';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { api } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { useAction } from '../../kit/api/queries';
import { sectionPath } from '../paths';
import { useHasLapsed } from '../../people/members/lapse';
import { SecretDialog } from './secret-dialog';
import { change, on, WEBHOOK, type Webhook } from './webhook';
import { WebhookDialog } from './webhook-dialog';

const QUESTIONS = {
  replace: {
    title: 'Replace the signing secret?',
    description:
      'For the next 24 hours each event is signed with both secrets, so your server can change over without missing any.',
    confirmLabel: 'Replace secret',
  },
  turnOff: {
    title: 'Turn off this webhook?',
    description:
      'Nothing is sent while it is off, and what happens meanwhile is not sent later. Deliveries that are waiting now can be replayed once it is on again.',
    confirmLabel: 'Turn off',
  },
  remove: {
    title: 'Delete this webhook?',
    description: 'Its log goes too, with any events not yet delivered. This cannot be undone.',
    confirmLabel: 'Delete webhook',
  },
};

export function WebhookMenu({ webhook }: { webhook: Webhook }) {
  const navigate = useNavigate();
  const [open, setOpen] = useState<keyof typeof QUESTIONS | 'edit'>();
  const [secret, setSecret] = useState<string>();
  const actions = {
    replace: useAction(() =>
      api.post(`${WEBHOOK}/secret`, on(webhook)).then((reply) => {
        setOpen(undefined);
        setSecret(reply.secret);
      }),
    ),
    turnOff: useAction(async () => void (await change(webhook, { isEnabled: false })), {
      success: 'Webhook turned off',
    }),
    remove: useAction(
      async () => {
        await api.delete(WEBHOOK, on(webhook));
        await navigate(sectionPath('webhooks'), { replace: true });
      },
      { success: 'Webhook deleted' },
    ),
  };
  function close() {
    if (open && open !== 'edit') actions[open].reset();
    setOpen(undefined);
  }
  const item = (label: string, opens: typeof open): MenuItem => ({
    label,
    danger: opens === 'remove',
    onSelect: () => setOpen(opens),
  });
  const items = [
    ...(useHasLapsed() ? [] : [item('Edit', 'edit'), item('Replace the secret', 'replace')]),
    ...(webhook.isEnabled ? [item('Turn off', 'turnOff')] : []),
    item('Delete', 'remove'),
  ];
  return (
    <>
      <Menu labelled label="Actions" items={items} />
      {open === 'edit' && <WebhookDialog webhook={webhook} onClose={close} />}
      {open && open !== 'edit' && (
        <ConfirmDialog
          open
          danger={open !== 'replace'}
          {...QUESTIONS[open]}
          busy={actions[open].isPending}
          error={actions[open].error ? messageOf(actions[open].error) : undefined}
          onConfirm={() => actions[open].mutate(undefined, { onSuccess: close })}
          onClose={close}
        />
      )}
      {secret && <SecretDialog secret={secret} onClose={() => setSecret(undefined)} />}
    </>
  );
}
