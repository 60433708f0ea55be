import type { Brand, Certificate } from '@cybershield/core';
import type { Fetch } from '@cybershield/sdk';
import type { CSSProperties, Ref } from 'react';
import type { Backend } from './backend/backend';
import type { Strings } from './strings/all-strings';

export const THEMES = ['light', 'dark', 'auto'] as const;
export type Theme = (typeof THEMES)[number];

export interface ReadyDetail {
  /** Null when all the courses are showing. */
  courseId: string | null;
  mode: Backend['mode'];
  /** The learner's name. Null in free access, and for someone who has yet to give one. */
  name: string | null;
}

export interface ProgressDetail {
  courseId: string;
  moduleId: string;
  modulePercent: number;
  completedModules: number;
  totalModules: number;
  percent: number;
}

export interface ModuleCompleteDetail {
  courseId: string;
  moduleId: string;
  score: number;
  /** False in free access and a preview, where nothing is recorded. */
  saved: boolean;
}

export interface CourseCompleteDetail {
  courseId: string;
  completedAt: string;
}

export interface ErrorDetail {
  code: string;
  /** What went wrong, for a developer. The learner sees kinder words. */
  message: string;
  fix: string;
  requestId?: string;
}

export interface NavigateDetail {
  courseId: string;
  /** `course-finished` on the screen that follows a completed course. */
  moduleId: string;
  /** Null until the module has loaded. */
  stepId: string | null;
  /** False where the player chose the place, as when it resumes a course. */
  byLearner: boolean;
}

/** The completion callbacks fire once, and only after the server has recorded the pass. */
export interface PlayerEvents {
  onReady?: (detail: ReadyDetail) => void;
  onProgress?: (detail: ProgressDetail) => void;
  onModuleComplete?: (detail: ModuleCompleteDetail) => void;
  onCourseComplete?: (detail: CourseCompleteDetail) => void;
  onCertificate?: (certificate: Certificate) => void;
  onError?: (detail: ErrorDetail) => void;
}

/** What every player component takes. With no `tokenUrl`, `getToken` or `org`, access is free. */
export interface PlayerProps extends PlayerEvents {
  /** The training server's origin. Required unless a provider or `backend` is given. */
  server?: string;
  /** A route on the host that answers a POST with `{ token }`. */
  tokenUrl?: string;
  /**
   * Gives a learner token, and is called again when it expires. Wins over `tokenUrl`.
   * A new function is called at once, and the player starts afresh if it names someone else.
   */
  getToken?: () => string | Promise<string>;
  /** An organisation's id. Without either of those, its members sign in through a pop-up. */
  org?: string;
  /** Light unless set. `auto` follows the device. */
  theme?: Theme;
  strings?: Partial<Strings>;
  /** A brand as the API gives it, in place of the one that comes with the token. */
  brand?: Brand | null;
  /** Replaces the server, for stories and tests. A new object restarts the player. */
  backend?: Backend;
}

/** What a host can ask of a component. */
export interface PlayerActions {
  /** Pauses any video or recording. */
  pause: () => void;
  /** Forgets the learner, their token and their unsent work, in all that share the token. */
  signOut: () => Promise<void>;
}

/** What every component that draws something takes. */
export interface ComponentProps extends PlayerProps {
  /** For the outermost box, on which the player sets no style of its own. */
  className?: string;
  style?: CSSProperties;
  actionsRef?: Ref<PlayerActions>;
  /** Makes the token and API requests in place of the global `fetch`. It is read once. */
  fetch?: Fetch;
}

export interface CyberCourseProps extends ComponentProps {
  /** The course to play. Without one, the catalogue shows. */
  course?: string;
  /** The module to open. Without one, the learner resumes where they stopped. */
  module?: string;
  /** Plays `module` alone, with no way to the course's other modules. */
  moduleOnly?: boolean;
  /** Plays `course` alone, with no way to the other courses when it ends. */
  courseOnly?: boolean;
  /** The step to show first, if the learner has reached it. */
  step?: string;
  /** For a host that keeps the learner's place in its address, and passes it back as props. */
  onNavigate?: (detail: NavigateDetail) => void;
  /** Makes "Back to Courses" call this, in place of showing the catalogue. */
  onBackToCourses?: () => void;
  /** Adds a "Profile Page" button to the screen that follows a completed course. */
  onOpenProfile?: () => void;
}

export interface CyberQuizProps extends ComponentProps {
  /** The module's course. Without one, it is found from `module`. */
  course?: string;
  module: string;
}

export interface CyberFlashcardsProps extends ComponentProps {
  /** The course to revise. Required unless `module` is given. */
  course?: string;
  /** The one module to revise. */
  module?: string;
}

export interface CyberProgressProps extends ComponentProps {
  /** The course whose modules are listed. Without one, the courses are. */
  course?: string;
}

export interface CyberCertificateProps extends ComponentProps {
  /** The course whose certificate shows. Without one, they all do. */
  course?: string;
}
