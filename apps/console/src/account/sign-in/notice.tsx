import { Alert } from '@cybershield/ui';
import { useSessionState } from '../../session/store';

/** Why the person has been brought to sign in, if there is a reason to give. */
export function SignInNotice() {
  const { notice } = useSessionState();
  return (
    notice && (
      <Alert tone={notice.tone} title={notice.title}>
        {notice.text}
      </Alert>
    )
  );
}
