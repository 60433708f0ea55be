import { toast } from '@cybershield/ui';
import { KeyRound } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Navigate } from 'react-router';
import { Enrol } from '../mfa/enrol';
import { OfferNewCodes, RecoveryCodes, SAVE_CODES } from '../mfa/recovery-codes';
import { Verify } from '../mfa/verify';
import { FORCED_RESET, withRedirect } from '../../session/paths';
import { setNotice, useSessionState, type Session } from '../../session/store';
import { Consent } from './consent';
import { Panel } from './panel';

interface StepsProps {
  /** Where to come back to after a step that has a page of its own. */
  redirectTo?: string;
  signedOut: ReactNode;
  signedIn: (session: Session) => ReactNode;
  /** When someone who must have MFA puts off setting it up. */
  onLater: () => void;
}

/** Shows whichever step of signing in the server says is next. */
export function SignInSteps({ redirectTo, signedOut, signedIn, onLater }: StepsProps) {
  const { session } = useSessionState();
  // The server gives these once, so they are kept here until they are saved.
  const [codes, setCodes] = useState<string[] | null>(null);
  const isDone = session?.pending === null && session.mfa.hasSavedCodes && !codes;
  const [wasDone] = useState(isDone);

  useEffect(() => () => setNotice(null), []);
  useEffect(() => {
    if (isDone && !wasDone) toast.success('Login successful');
  }, [isDone, wasDone]);

  if (!session) return signedOut;
  if (codes) {
    return (
      <Panel icon={KeyRound} title={SAVE_CODES.title} lead={SAVE_CODES.text}>
        <RecoveryCodes codes={codes} email={session.account.email} onDone={() => setCodes(null)} />
      </Panel>
    );
  }
  switch (session.pending) {
    case 'verify-mfa':
      return <Verify session={session} />;
    case 'consent':
      return <Consent session={session} />;
    case 'reset-password':
      return <Navigate to={withRedirect(FORCED_RESET, redirectTo)} replace />;
    case 'enrol-mfa':
      return <Enrol session={session} onEnrolled={setCodes} onLater={onLater} />;
    case null:
      return session.mfa.hasSavedCodes ? signedIn(session) : <OfferNewCodes onIssued={setCodes} />;
  }
}
