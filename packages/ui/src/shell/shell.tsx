import type { ReactNode } from 'react';

interface ShellProps {
  header?: ReactNode;
  sidebar?: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

export function Shell({ header, sidebar, footer, children }: ShellProps) {
  return (
    <div className="flex min-h-dvh flex-col">
      {header && (
        <a
          href="#main"
          className="fixed top-2 left-2 z-50 rounded-lg bg-accent px-4 py-2 font-semibold text-on-accent not-focus:sr-only"
        >
          Skip to main content
        </a>
      )}
      {header}
      <div className="flex flex-1">
        {sidebar}
        <div className="flex min-w-0 flex-1 flex-col">
          <main id="main" tabIndex={-1} className="flex-1">
            {children}
          </main>
          {footer}
        </div>
      </div>
    </div>
  );
}
