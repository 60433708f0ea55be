import { PageHeader, type NavItem } from '@cybershield/ui';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

interface Props {
  title: string;
  description: string;
  back: NavItem;
  children: ReactNode;
}

/** A narrow column of cards, one level down from another page. */
export function SettingsPage({ title, description, back, children }: Props) {
  return (
    <div className="mx-auto w-full max-w-3xl px-4 pt-6 pb-16 sm:px-6 sm:pt-8">
      <Link
        to={back.to}
        className="relative -mb-6 flex w-fit items-center gap-1.5 py-1 text-sm font-medium text-muted hover:text-ink sm:-mb-8"
      >
        <ArrowLeft className="size-4" />
        {back.label}
      </Link>
      <PageHeader title={title} description={description} />
      <div className="space-y-5">{children}</div>
    </div>
  );
}
