import type { WidgetStrings } from './widget-strings';
import type { VIDEO_STRINGS } from './video-strings';

/** The words that a lesson's first screen may need. `{name}` marks a value that it fills in. */
export const STRINGS = {
  loadingCourse: 'Loading course...',
  loadingModule: 'Loading module content...',
  loadingContent: 'Loading course content...',

  courseModules: 'Course Modules',
  yourProgress: 'Your Progress',
  modulesCompleted: '{done} of {total} completed',
  moduleOf: 'Module {number} of {total}',
  minutes: '{minutes} min',
  completed: 'Completed',
  locked: 'Locked',
  reportTo: 'Report a security concern to {name}',
  backToCourses: 'Back to Courses',

  dueBy: 'Due by {date}',
  overdueSince: 'Overdue: was due by {date}',
  dueModules: 'Assigned: {modules}',
  assigned: 'Assigned',
  overdue: 'Overdue',
  refresherOffer: 'A two-minute refresher is waiting, whenever you are ready.',
  refresherStart: 'Take the refresher',

  steps: 'Steps',
  stepName: 'Step {number} of {total}: {title}',
  back: 'Back',
  previous: 'Previous',
  next: 'Next',
  continue: 'Continue',
  startQuiz: 'Start Quiz',
  tip: 'Tip',
  warning: 'Watch out',

  cardOf: 'Card {number} of {total}',
  cardsFlipped: '{done} of {total} flipped',
  flipCard: 'Flip card',
  flipBack: 'Flip back',
  flipped: 'Flipped',
  gateCards: 'You must flip all cards before continuing.',
  reviewed: 'Reviewed',
  gateReview: 'You must review all content before proceeding.',

  gatePopup: 'Deal with what appears in the browser above to continue.',

  gateVideo: 'You must watch the video before proceeding.',
  gateVideoIssue: 'Choose one of the options above to continue.',
  transcript: 'Transcript',
  showTranscript: 'Read the transcript',
  hideTranscript: 'Hide the transcript',

  gateAudio: 'Listen to the scenario, or read its transcript, to continue.',

  email: 'Email',
  inbox: 'Inbox',
  replyTo: 'Reply to',
  attachment: 'Attachment',
  textMessage: 'Text message',
  phoneCall: 'Phone call',
  caller: 'Caller',
  you: 'You',
  linkTarget: 'Goes to',
  qrCode: 'QR code',
  inspectHint: 'Hover over or tap a link or code to see where it goes. Nothing will open.',

  questionOf: 'Question {number} of {total}',
  taskOf: 'Task {number} of {total}',
  nextQuestion: 'Next Question',
  nextTask: 'Next Task',
  gateAnswer: 'Choose an answer to continue.',
  correct: 'Correct',
  incorrect: 'Not quite',
  yourAnswer: 'Your answer',
  correctAnswer: 'Correct answer',
  otherOptions: 'Why not the others?',
  keyIndicators: 'Key indicators',
  indicator: 'Indicator {number}',
  warningSign: 'Warning sign',
  goodSign: 'Good sign',

  quizNeeded: '{needed} of {total} needed',
  seeResults: 'See Results',
  takeaway: 'One thing to do',

  yourCertificate: 'Your certificate',

  freeAccess: "Free Access Mode: Progress won't be saved as you're not logged in",
  previewNotice: 'Preview: nothing that you do here is saved.',
  signInText: 'Please log in to access course content.',
  selectModule: 'Please select a module from the sidebar',
  reconnecting:
    "We can't reach the server. Keep this page open: we'll keep trying, and save your work.",
  slow: "This is taking longer than usual. We're still trying, so check your connection.",
  courseReset: 'Course progress has been reset.',
  moduleRestarted: 'Your free session ran out, so this module has started again.',
  dismiss: 'Dismiss',
  tryAgain: 'Try again',
  refreshPage: 'Refresh Page',

  errorTitle: "We can't show your training just now",
  errorReference: 'Reference: {reference}',
  errorUnreachable: "We couldn't reach the training server. Check your connection, then try again.",
  errorBusy:
    "The training server is busy. Keep this page open: nothing is lost, and we'll carry on shortly.",
  errorSignedOut: 'Your session has expired. Please log in again.',
  errorToken: "We couldn't confirm who you are. Try again, and tell your IT team if it continues.",
  errorSetup: "This page isn't set up correctly. It's nothing you did: please tell your IT team.",
  errorDeactivated: 'Your training account is no longer active. Your administrator can restore it.',
  errorNoSeats:
    "All of your organisation's training places are taken. Ask your administrator for one.",
  errorLapsedTitle: 'Access changed',
  errorLapsed:
    "Your organisation's subscription has ended, so courses are paused. Your progress and certificates are safe.",
  errorCourseNotFound: "We couldn't find this course. Please tell whoever looks after this page.",
  errorModuleNotFound: "We couldn't find this module. Please tell whoever looks after this page.",
  errorScript: "This part didn't load. Check your connection, then try again.",
  errorUnexpected: 'Something went wrong. Please try again later.',
};

export type Strings = typeof STRINGS & WidgetStrings & typeof VIDEO_STRINGS;
export type StringKey = keyof typeof STRINGS;
