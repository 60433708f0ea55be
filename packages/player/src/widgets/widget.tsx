import type { IconNode } from 'lucide';
import { Fragment, useEffect, type ReactNode } from 'react';
import { RefusalView } from '../errors/refusal-view';
import { usePlayer, usePlayerState } from '../frame/context';
import { Gate } from '../frame/gate';
import { useReport } from '../frame/use-new-player';
import { useStyles } from '../styles/use-styles';
import { Icon } from '../ui/icon';
import { Loading } from '../ui/loading';
import { findSubject, type Subject, type Wanted } from './find-subject';
import css from './widget.css?inline';

/** Loads the catalogue and progress, checks the attributes against them, and says when it is ready. */
export function Widget({
  children,
  ...wanted
}: Wanted & { children: (subject: Subject) => ReactNode }) {
  useStyles(css);
  const { load, emit, tellReady } = usePlayer();
  const catalogue = usePlayerState((state) => state.catalogue);
  const found = catalogue && findSubject(catalogue, wanted);
  const problem = found && 'code' in found ? found : undefined;
  const subject = found && 'courses' in found ? found : undefined;
  const courseId = subject && (subject.course?.id ?? null);

  useEffect(() => void load(), [load]);
  useReport(emit, problem);
  useEffect(() => {
    if (courseId !== undefined) tellReady(courseId);
  }, [tellReady, courseId]);

  return (
    <Gate>
      {!found && <Loading label="loadingContent" />}
      {problem && <RefusalView problem={problem} />}
      {subject && (
        <Fragment key={`${courseId}/${subject.module?.id}`}>{children(subject)}</Fragment>
      )}
    </Gate>
  );
}

/** Why there is nothing to show yet. */
export function Explained({
  icon,
  title,
  children,
}: {
  icon: IconNode;
  title: string;
  children: ReactNode;
}) {
  return (
    <div className="cy-centred cy-explained" part="empty">
      <span className="cy-emblem" data-tone="accent">
        <Icon of={icon} />
      </span>
      <h2>{title}</h2>
      {children}
    </div>
  );
}
