import { useLocation } from 'react-router';
import type { Session } from '../../session/store';
import {
  ADMIN,
  ADMIN_AS_MANAGER,
  MANAGER,
  QUINL,
  VIEWER,
  type Dashboard,
  type DashboardPage,
} from './dashboards';

/** The first is the role's own. */
const DASHBOARDS: Partial<Record<Session['role'], Dashboard[]>> = {
  admin: [ADMIN, ADMIN_AS_MANAGER],
  viewer: [VIEWER],
  manager: [MANAGER],
  quinl: [QUINL],
};

export const addressOf = ({ path }: Dashboard, { tab, section }: DashboardPage) =>
  `${path}?${new URLSearchParams({ tab, ...(section && { section }) })}`;

/** The dashboard that the address names, or else the person's own, and which page of it shows. */
export function useDashboard({ role, member }: Session) {
  const { pathname, search } = useLocation();
  const own = DASHBOARDS[role] ?? [];
  const named = own.find(({ path }) => pathname.startsWith(path));
  const dashboard = named ?? own[0];
  if (!dashboard) return null;

  const hasLapsed = role !== 'quinl' && member?.isEntitled === false;
  const isOpen = (page: DashboardPage) => !hasLapsed || page.isOpenInLapse === true;
  const open = dashboard.groups.flatMap(({ pages }) => pages).filter(isOpen);
  const params = new URLSearchParams(search);
  const inTab = open.filter(({ tab }) => tab === params.get('tab'));
  const page =
    inTab.find(({ section }) => section === params.get('section')) ??
    inTab[0] ??
    open.find(({ tab }) => tab === dashboard.home) ??
    open[0];
  return { dashboard, isOpen, current: named && page };
}
