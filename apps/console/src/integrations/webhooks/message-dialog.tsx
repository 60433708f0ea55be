import { Dialog, DialogActions } from '@cybershield/ui';
import type { ReactNode } from 'react';
import { Snippet } from '../snippet';
import { Facts } from '../../people/members/format';
import { formatTime } from '../../kit/dashboard/dates';
import { MessageStatus } from './status';
import { answerTo, type Message } from './webhook';

interface Props {
  message: Message;
  action: ReactNode;
  onClose: () => void;
}

export function MessageDialog({ message, action, onClose }: Props) {
  const { id, type, attempts, triedAt, nextTryAt, body } = message;
  const facts = {
    Status: <MessageStatus message={message} />,
    Answer: answerTo(message),
    Tries: attempts,
    'Last try': triedAt && formatTime(triedAt),
    'Next try': nextTryAt && formatTime(nextTryAt),
    Id: <code>{id}</code>,
  };
  return (
    <Dialog open wide title={type} onClose={onClose}>
      <div className="space-y-4 [&_dd]:wrap-anywhere">
        <Facts facts={facts} />
        <Snippet title="Body" code={JSON.stringify(JSON.parse(body), null, 2)} />
      </div>
      {action && <DialogActions>{action}</DialogActions>}
    </Dialog>
  );
}
