import type { ScormVersion } from '@cybershield/core';

/** Data model elements, in the order in which they are to be set. */
export type Values = Record<string, string | number>;

interface ProgressCounts {
  completedModules: number;
  totalModules: number;
  percent: number;
}

/** What one version of SCORM calls each thing. */
export interface Dialect {
  api: string;
  calls: Record<'initialise' | 'get' | 'set' | 'commit' | 'terminate', string>;
  learnerId: string;
  learnerName: string;
  mode: string;
  credit: string;
  status: string;
  score: string;
  progress(counts: ProgressCounts): Values;
  scored(score: number): Values;
  completed: Values;
  /** For a first visit that is only a preview. */
  browsed: Values;
  /** All that must be in place should the learner leave now. */
  visit(seconds: number, isComplete: boolean): Values;
}

const clock = (seconds: number) =>
  [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60] as const;

const inWords = ({ completedModules, totalModules }: ProgressCounts) =>
  `${completedModules} of ${totalModules} modules passed`;

export const DIALECTS: Record<ScormVersion, Dialect> = {
  '1.2': {
    api: 'API',
    calls: {
      initialise: 'LMSInitialize',
      get: 'LMSGetValue',
      set: 'LMSSetValue',
      commit: 'LMSCommit',
      terminate: 'LMSFinish',
    },
    learnerId: 'cmi.core.student_id',
    learnerName: 'cmi.core.student_name',
    mode: 'cmi.core.lesson_mode',
    credit: 'cmi.core.credit',
    status: 'cmi.core.lesson_status',
    score: 'cmi.core.score.raw',
    // 1.2 has no element for progress, but an LMS's reports show this one.
    progress: (counts) => ({ 'cmi.core.lesson_location': inWords(counts) }),
    scored: (score) => ({
      'cmi.core.score.min': 0,
      'cmi.core.score.max': 100,
      'cmi.core.score.raw': score,
    }),
    completed: { 'cmi.core.lesson_status': 'passed' },
    browsed: { 'cmi.core.lesson_status': 'browsed' },
    visit: (seconds, isComplete) => ({
      'cmi.core.session_time': clock(seconds)
        .map((part) => String(part).padStart(2, '0'))
        .join(':'),
      'cmi.core.exit': isComplete ? '' : 'suspend',
    }),
  },
  '2004': {
    api: 'API_1484_11',
    calls: {
      initialise: 'Initialize',
      get: 'GetValue',
      set: 'SetValue',
      commit: 'Commit',
      terminate: 'Terminate',
    },
    learnerId: 'cmi.learner_id',
    learnerName: 'cmi.learner_name',
    mode: 'cmi.mode',
    credit: 'cmi.credit',
    status: 'cmi.completion_status',
    score: 'cmi.score.raw',
    progress: (counts) => ({
      'cmi.location': inWords(counts),
      'cmi.progress_measure': counts.percent / 100,
    }),
    scored: (score) => ({
      'cmi.score.min': 0,
      'cmi.score.max': 100,
      'cmi.score.raw': score,
      'cmi.score.scaled': score / 100,
    }),
    completed: { 'cmi.success_status': 'passed', 'cmi.completion_status': 'completed' },
    browsed: {},
    visit(seconds) {
      const [hours, minutes, rest] = clock(seconds);
      // Any other exit ends the attempt, and the next visit would begin a blank one over the pass.
      return { 'cmi.session_time': `PT${hours}H${minutes}M${rest}S`, 'cmi.exit': 'suspend' };
    },
  },
};
