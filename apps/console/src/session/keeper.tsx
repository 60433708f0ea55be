import { Alert, Button, Dialog, DialogActions } from '@cybershield/ui';
import { useEffect, useState } from 'react';
import { messageOf } from '../kit/api/errors';
import { formatWait, useSecondsUntil } from '../kit/forms/countdown';
import { logInAgain, logOut, noteActivity, recoverSession, refreshSession } from './actions';
import { useSessionState } from './store';
import { WARNING_SECONDS, watchSession } from './watch';

function IdleWarning({ endsAt }: { endsAt: number }) {
  const [failure, setFailure] = useState<unknown>(null);
  const stay = () => void noteActivity().catch(setFailure);
  const left = formatWait(useSecondsUntil(endsAt));
  return (
    <Dialog
      open
      role="alertdialog"
      onClose={stay}
      title="Are you still there?"
      description={`To keep your account safe, we will log you out in ${left}. Your course progress is saved.`}
    >
      {failure !== null && <Alert tone="error">{messageOf(failure)}</Alert>}
      <DialogActions>
        {/* First, so that it has the focus and a stray key logs nobody out. */}
        <Button className="sm:order-last" onClick={stay}>
          Stay logged in
        </Button>
        <Button variant="secondary" onClick={() => void logOut()}>
          Log out now
        </Button>
      </DialogActions>
    </Dialog>
  );
}

function LimitWarning({ endsAt }: { endsAt: number }) {
  const [isOpen, setOpen] = useState(true);
  const close = () => setOpen(false);
  const left = formatWait(useSecondsUntil(endsAt));
  return (
    <Dialog
      open={isOpen}
      role="alertdialog"
      onClose={close}
      title="Your session is about to end"
      description={`A login lasts 12 hours at most, so we will log you out in ${left}. Your course progress is saved, but finish any form that you are filling in.`}
    >
      <DialogActions>
        <Button className="sm:order-last" onClick={close}>
          Carry on for now
        </Button>
        <Button variant="secondary" onClick={() => void logInAgain()}>
          Log in again now
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** Mounted for as long as there is a session. It warns before that ends. */
export function SessionKeeper() {
  const { session, endsAt } = useSessionState();
  const isEnding = (session?.secondsLeft ?? Infinity) <= WARNING_SECONDS;
  useEffect(watchSession, []);

  // A lesson or another tab may have kept it alive, so the server is asked before each move.
  useEffect(() => {
    const after = (seconds: number, check: () => Promise<unknown>) =>
      setTimeout(() => void check(), endsAt - seconds * 1000 - Date.now());
    const timers = [after(0, recoverSession)];
    if (!isEnding) timers.push(after(WARNING_SECONDS, refreshSession));
    return () => timers.forEach(clearTimeout);
  }, [endsAt, isEnding]);

  if (!isEnding || session?.pending !== null) return null;
  return session.isExtendable ? <IdleWarning endsAt={endsAt} /> : <LimitWarning endsAt={endsAt} />;
}
