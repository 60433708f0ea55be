import { Button, Loading } from '@cybershield/ui';
import { ArrowLeft, Eye } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import type { ViewProps } from '../api';
import { ClassProgress } from './class-progress';

const Preview = lazy(async () => ({ default: (await import('../preview')).Preview }));

export function Teacher({ api, launch }: ViewProps<'teacher'>) {
  const [isPreviewing, setPreviewing] = useState(false);
  return (
    <div className="mx-auto max-w-6xl">
      {/* One button serves both ways, so the focus stays where it was. */}
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-3 p-4 sm:px-6">
        {!isPreviewing && (
          <div className="min-w-0 wrap-anywhere">
            <h1 className="text-2xl font-semibold tracking-tight">Class progress</h1>
            <p className="mt-0.5 text-muted">
              {[launch.title, launch.classTitle].filter(Boolean).join(' · ')}
            </p>
          </div>
        )}
        <Button variant="secondary" onClick={() => setPreviewing(!isPreviewing)}>
          {isPreviewing ? <ArrowLeft /> : <Eye />}
          {isPreviewing ? 'Back to class progress' : 'Preview as a learner'}
        </Button>
      </div>
      <div hidden={isPreviewing} className="px-4 pb-6 sm:px-6">
        <ClassProgress api={api} launch={launch} />
      </div>
      {isPreviewing && (
        <Suspense fallback={<Loading />}>
          <Preview api={api} launch={launch} />
        </Suspense>
      )}
    </div>
  );
}
