import { Navigate, useLocation } from 'react-router';
import { useSession } from '../../session/guard';
import { LANDING } from '../../session/paths';

/** One address for e-mails and links, which leads to the page in this person's own dashboard. */
export function CardsRedirect() {
  const { search, hash } = useLocation();
  const query = new URLSearchParams(search);
  query.set('tab', 'cards');
  return <Navigate to={`${LANDING[useSession().role]}?${query}${hash}`} replace />;
}
