/** The strings that come with the player, among them all those for failures. `{name}` marks a value that it fills in. */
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

  steps: 'Steps',
  stepName: 'Step {number} of {total}: {title}',
  back: 'Back',
  previous: 'Previous',
  next: 'Next',
  continue: 'Continue',
  startQuiz: 'Start Quiz',

  cardOf: 'Card {number} of {total}',

  gateAnswer: 'Choose an answer to continue.',
  correctAnswer: 'Correct answer',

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
  errorNoTraining: 'Your account does not include training. Your administrator can add it.',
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

export type StringKey = keyof typeof STRINGS;
