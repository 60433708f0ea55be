import { logOut } from '../../session/actions';
import { Strong } from './panel';

/** The way out of a sign-in that is part done. */
export function CancelLogin({ email }: { email: string }) {
  const cancel = () => void logOut({ tone: 'info', title: 'Login cancelled' });
  return (
    <>
      Logging in as <Strong>{email}</Strong>.{' '}
      <button type="button" className="link" onClick={cancel}>
        Cancel
      </button>
    </>
  );
}
