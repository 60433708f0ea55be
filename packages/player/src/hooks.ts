'use client';

import type { Certificate, CourseProgress, CourseView } from '@cybershield/core';
import { createContext, useContext, useEffect, useMemo } from 'react';
import { createStore, useStore } from 'zustand';
import type { Backend } from './backend/backend';
import { saveCertificate } from './certificates/save-certificate';
import { useCertificates } from './certificates/use-certificates';
import { withAdvice } from './errors/error-codes';
import type { ErrorDetail } from './props';
import type { Player } from './store/player';
import { INITIAL_STATE, type Reported } from './store/state';

export const HooksContext = createContext<{ player?: Player; refusal?: Reported } | null>(null);

/** Used on a server and for the first render. */
const NO_STORE = /* @__PURE__ */ createStore(() => INITIAL_STATE);

function useProvider() {
  const provided = useContext(HooksContext);
  if (!provided) throw new Error('Call this hook inside a <CyberProvider>.');
  useEffect(() => void provided.player?.load(), [provided.player]);
  return provided;
}

export interface Training {
  status: 'loading' | 'ready' | 'error';
  error: ErrorDetail | null;
  /** Null until the provider has started. */
  mode: Backend['mode'] | null;
  courses: CourseView[];
  /** One for each course. */
  progress: CourseProgress[];
  retry: () => void;
}

/** The catalogue and the learner's progress, kept in step with every component on the page. */
export function useTraining(): Training {
  const { player, refusal } = useProvider();
  const { catalogue, progress, problem } = useStore(player?.store ?? NO_STORE);
  const failure = refusal ?? problem;
  const error = useMemo(() => failure && withAdvice(failure), [failure]);
  return {
    status: error ? 'error' : catalogue ? 'ready' : 'loading',
    error,
    mode: player?.backend.mode ?? null,
    courses: catalogue?.courses ?? [],
    progress,
    retry: () => player?.retry(),
  };
}

/**
 * The learner's progress in one course. It is null until loaded, and for an unknown course.
 *
 * @example
 * const progress = useCourseProgress('cybershield-basics');
 * return <Badge>{progress?.percent ?? 0}%</Badge>;
 */
export function useCourseProgress(courseId: string): CourseProgress | null {
  return useTraining().progress.find((each) => each.courseId === courseId) ?? null;
}

export interface Certificates {
  status: Training['status'];
  /** Newest first. */
  certificates: Certificate[];
  hasMore: boolean;
  /** Fetches the next ten, or the ones that failed. */
  loadMore: () => void;
  /** Saves a certificate's PDF, and rejects if it cannot. */
  download: (certificateId: string) => Promise<void>;
}

/** The learner's certificates, with each new one as it is earned on the page. */
export function useLearnerCertificates(): Certificates {
  const { player, refusal } = useProvider();
  const { list, failed, hasMore, loadMore } = useCertificates(player);
  return {
    status: failed || refusal ? 'error' : list ? 'ready' : 'loading',
    certificates: list ?? [],
    hasMore,
    loadMore,
    download: (id) =>
      player ? saveCertificate(player.backend, id) : Promise.reject(new Error('Not ready yet.')),
  };
}
