import { Lock } from 'lucide-react';
import { Link } from 'react-router';
import { useSimulation } from '../../session/simulation';
import type { Session } from '../../session/store';
import type { DashboardPage } from './dashboards';
import { addressOf, useDashboard } from './use-dashboard';

const ITEM =
  'flex min-h-10 items-center gap-2.5 rounded-lg px-3 text-sm font-medium -outline-offset-2 wide:min-h-8';
const LINK = `${ITEM} text-muted hover:bg-ink/6 hover:text-ink aria-[current]:bg-accent-soft aria-[current]:font-semibold aria-[current]:text-ink aria-[current]:*:first:text-accent-text`;

function Label({ tab, label, short, icon: Icon }: DashboardPage) {
  const isLocked = useSimulation()?.lockedTabs.includes(tab);
  return (
    <>
      <Icon className="size-4" />
      <span className={short && 'whitespace-nowrap max-sm:sr-only'}>{label}</span>
      {short && (
        <span aria-hidden className="sm:hidden">
          {short}
        </span>
      )}
      {isLocked && <Lock role="img" aria-label="(locked)" className="ml-auto size-3" />}
    </>
  );
}

/** A dashboard's pages, in their groups. */
export function SideNavigation({ session }: { session: Session }) {
  const found = useDashboard(session);
  if (!found) return null;
  const { dashboard, current, isOpen } = found;
  const item = (page: DashboardPage) => (
    <li key={page.label}>
      {isOpen(page) ? (
        <Link
          to={addressOf(dashboard, page)}
          aria-current={page === current ? 'page' : undefined}
          className={LINK}
        >
          <Label {...page} />
        </Link>
      ) : (
        <span role="link" aria-disabled className={`${ITEM} text-edge`}>
          <Label {...page} />
        </span>
      )}
    </li>
  );
  return (
    <nav aria-label={dashboard.title} className="space-y-3">
      {dashboard.groups.map(({ title, pages }, index) => (
        <div key={index}>
          {title && (
            <p aria-hidden className="px-3 pb-1 text-xs font-semibold text-ink">
              {title}
            </p>
          )}
          <ul aria-label={title}>{pages.map(item)}</ul>
        </div>
      ))}
    </nav>
  );
}
