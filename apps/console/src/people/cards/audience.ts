import { useLocation } from 'react-router';
import { useSession } from '../../session/guard';
import { LANDING } from '../../session/paths';

/**
 * Whom the address names: a team, a selection, or neither. A selection is in the fragment, since
 * hundreds of ids are more than a proxy takes in an address.
 */
export function useNamed() {
  const { pathname, search, hash } = useLocation();
  const { role, member } = useSession();
  // On the manager's dashboard an admin, too, sees only their own people.
  const own = role === 'admin' && pathname === LANDING.manager ? member?.id : undefined;
  const people = new URLSearchParams(hash.slice(1)).get('people');
  return {
    managerId: new URLSearchParams(search).get('team') ?? own,
    memberIds: people ? people.split(',') : undefined,
  };
}
