export {
  accountEmailSchema,
  consentSchema,
  cookieChoicesSchema,
  DEFAULT_COOKIE_CHOICES,
  fullName,
  givenPasswordSchema,
  isStorable,
  lineField,
  visiblePart,
  nameField,
  namesSchema,
  UNNAMED,
  newPasswordSchema,
  NO_CONTROLS,
  registrationSchema,
  splitName,
  type CookieChoices,
  type Names,
  ownPathSchema,
} from './accounts/fields';
export {
  backupCodeSchema,
  CARD_ALPHABET,
  CARD_BACKUP_LENGTH,
  CARD_CODE_LENGTH,
  cardCodeSchema,
  newPinSchema,
  pinSchema,
} from './accounts/card';
export { isOwnPath } from './accounts/own-path';
export { passwordStrength, STRENGTHS } from './accounts/password';
export {
  needsMfa,
  pendingStep,
  ROLES,
  seesEveryone,
  SIGN_IN_STEPS,
  type Role,
  type SignInStep,
} from './accounts/roles';

export { brandSchema, logoSchema, type Brand, type Logo } from './brand/brand';
export { parseColour } from './brand/colour';
export { nameContact } from './brand/contact';
export { brandedTitle, productNameOf, withBrandedTitles } from './brand/names';
export { palettesFor, printColours, type PrintColours } from './brand/palette';
export {
  brandSettingsSchema,
  DEFAULT_LOOK,
  LOGO_LIMITS,
  MAX_RADIUS,
  type BrandSettings,
} from './brand/settings';

export type { Facts } from './compliance/facts';
export { COMPLIANCE_STATUSES, statusOn } from './compliance/status';

export type { Block } from './content/block';
export { courseSchema, type Catalogue, type Course } from './content/course';
export { DEMO_COURSE_ID } from './content/demo';
export { moduleMinutes } from './content/duration';
export { PAINTS, SHAPE_TAGS, type Illustration, type Paint } from './content/illustration';
export type { Track } from './content/media-steps';
export { messageTexts, type Message } from './content/message';
export { moduleSchema, quizOf, type Module, type Step, type StepOf } from './content/module';
export type { Question, QuestionView, Tell } from './content/question';
export type { Item } from './content/reveal-steps';

export { actionSchema, attemptNamedBy, type Action, type ActionOf } from './engine/action';
export { advance } from './engine/advance';
export { forPractice, PRACTICE_ACTIONS } from './engine/practice';
export { passMark } from './engine/marking';
export {
  resultSchema,
  type ActionResult,
  feedbackFor,
  type Context,
  type Feedback,
  type RefusalCode,
} from './engine/outcome';
export {
  emptyState,
  type Attempt,
  type ModuleState,
  type QuizResult,
  type VideoEnding,
} from './engine/state';
export { MAX_PLAYBACK_RATE, MAX_VIDEO_FAILURES, WATCHED_SHARE } from './engine/video-rules';

export { BILLING_CYCLES, CYCLE_TERMS, type BillingCycle } from './pricing/billing-cycle';
export { MAX_SEATS, ORDER_SEATS_FIX, parseSeats, PRICE_TIERS, quoteFor } from './pricing/price';
export { quoteSchema, type Quote } from './pricing/quote';

export { EVENT_TITLES, eventTitle } from './oversight/event-titles';
export { percentOf } from './oversight/percent';
export {
  chooseInterval,
  addMonths,
  COURSE_INTERVALS,
  GROUP_INTERVALS,
  QUIET_MS,
  resetSchedule,
  WARNING_MS,
  type CourseInterval,
  type GroupInterval,
  type Lapse,
  type ResetInterval,
} from './oversight/resets';
export { assessRisk, classifyEvent, RISK_LEVELS, SEVERITY_WORDS } from './oversight/security';

export { courseProgress, type ModuleRecord } from './progress';
export { unsavedProgress } from './unsaved-progress';
export { moduleToResume } from './resume';

export { DEFAULT_OPERATOR, operatorSchema, type Operator } from './settings/operator';
export { originSchema } from './settings/origin';

export { typedDaySchema } from './time/day';
export { addDays, DAY_MS, HOUR_MS, MINUTE_MS, WEEK_MS } from './time/durations';
export { countOf, formatNumber } from './words/count';
export { pounds } from './words/pounds';
export { ukDate } from './words/uk-date';

export {
  catalogueViewSchema,
  viewCatalogue,
  type CatalogueView,
  type CourseView,
} from './view/catalogue-view';
export { certificateSchema, type Certificate } from './view/certificate-view';
export { moduleViewSchema, viewModule, type ModuleView, type StepView } from './view/module-view';
export {
  LMS_KINDS,
  type Contact,
  type LaunchData,
  type LaunchTarget,
  type LaunchView,
  type LmsKind,
} from './lti/launch-data';
export {
  courseProgressSchema,
  progressSchema,
  type CourseProgress,
  type Due,
  type ModuleProgress,
  type Progress,
} from './view/progress-view';
export {
  newScormPackageSchema,
  scormVersionSchema,
  type ScormSettings,
  type ScormVersion,
} from './scorm/package';
export {
  stateViewSchema,
  viewQuestion,
  viewState,
  type AttemptView,
  type StateView,
} from './view/state-view';
export { PROGRESS_STATUSES } from './view/statuses';
export { isoTime, timeSchema } from './view/time';
export { withoutMarks } from './view/without-marks';
export { lessonActions, quizActions, type ActionDraft } from './walkthrough';
export { quoteRequestSchema, type QuoteRequest } from './pricing/quote-request';
export { drawRefresher, REFRESHER_QUESTIONS, type Answered } from './refresher/draw';
export { refresherSchema, type Refresher } from './refresher/view';
export { shuffled } from './engine/draw';
export {
  FAILURES_BEFORE_CAPTCHA,
  FURTHEST_DUE_DAYS,
  IMPORT_LIMITS,
  MOST_CARDS,
  REPEATABLE_COLUMNS,
} from './limits';
