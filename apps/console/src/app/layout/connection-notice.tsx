import { ConnectionBar } from '@cybershield/ui';
import { useSessionState } from '../../session/store';
import { useLoadFailure } from './load-failure';

export function ConnectionNotice() {
  const { isUnreachable } = useSessionState();
  return (useLoadFailure() || isUnreachable) && <ConnectionBar />;
}
