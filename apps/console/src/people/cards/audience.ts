import { useLocation } from 'react-router';
import { useTeamChoice } from '../teams/use-team-choice';

/**
 * Whom the address names: a selection, a team, or neither. A selection is in the fragment, since
 * hundreds of ids are more than a proxy takes in an address.
 */
export function useNamed(): { memberIds?: string[]; managerId?: string } {
  const people = new URLSearchParams(useLocation().hash.slice(1)).get('people');
  const { id: managerId } = useTeamChoice();
  return people ? { memberIds: people.split(',') } : { managerId };
}
