export type { ActionReply, Backend } from './backend/backend';
export {
  createPreviewBackend,
  type PreviewOptions,
  type PreviewWork,
} from './backend/preview-backend';
export { CyberCertificate } from './cyber-certificate';
export { CyberCourse } from './cyber-course';
export { CyberFlashcards } from './cyber-flashcards';
export { CyberProgress } from './cyber-progress';
export { CyberQuiz } from './cyber-quiz';
export { CyberProvider, type CyberProviderProps } from './cyber-provider';
export {
  useCourseProgress,
  useLearnerCertificates,
  useTraining,
  type Certificates,
  type Training,
} from './hooks';
export type {
  ComponentProps,
  CourseCompleteDetail,
  CyberCertificateProps,
  CyberCourseProps,
  CyberFlashcardsProps,
  CyberProgressProps,
  CyberQuizProps,
  ErrorDetail,
  ModuleCompleteDetail,
  NavigateDetail,
  PlayerActions,
  PlayerEvents,
  PlayerProps,
  ProgressDetail,
  ReadyDetail,
  Theme,
} from './props';
export { clearUnsentWork } from './unsent/storage';
export type { Strings } from './strings/all-strings';
export type { Brand, Certificate, CourseProgress, CourseView } from '@cybershield/core';
