import type {
  Certificate,
  CourseCompleteDetail,
  ErrorDetail,
  ModuleCompleteDetail,
  NavigateDetail,
  PlayerEvents,
  ProgressDetail,
  ReadyDetail,
} from '@cybershield/player';

export interface CyberEventMap {
  /** The element has loaded what it shows. */
  'cyber-ready': CustomEvent<ReadyDetail>;
  /** A module, a step or the end of a course has been reached. */
  'cyber-navigate': CustomEvent<NavigateDetail>;
  /** A module's percentage has risen. */
  'cyber-progress': CustomEvent<ProgressDetail>;
  /** A module's quiz has been passed for the first time. */
  'cyber-module-complete': CustomEvent<ModuleCompleteDetail>;
  /** A course's last module has been passed. */
  'cyber-course-complete': CustomEvent<CourseCompleteDetail>;
  /** A certificate has been issued. */
  'cyber-certificate': CustomEvent<Certificate>;
  /** Something has failed. The detail says how to mend it. */
  'cyber-error': CustomEvent<ErrorDetail>;
}

const EVENT_NAMES: Record<keyof PlayerEvents | 'onNavigate', keyof CyberEventMap> = {
  onReady: 'cyber-ready',
  onNavigate: 'cyber-navigate',
  onProgress: 'cyber-progress',
  onModuleComplete: 'cyber-module-complete',
  onCourseComplete: 'cyber-course-complete',
  onCertificate: 'cyber-certificate',
  onError: 'cyber-error',
};

/** The player's callbacks, each dispatching an event that bubbles out of any shadow root. */
export function eventsFrom(element: HTMLElement): PlayerEvents {
  const dispatcher = (name: string) => (detail: unknown) => {
    element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  };
  return Object.fromEntries(
    Object.entries(EVENT_NAMES).map(([callback, name]) => [callback, dispatcher(name)]),
  );
}
