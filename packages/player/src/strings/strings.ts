/** The strings that come with the player, among them those for a lost connection. `{name}` marks a value that it fills in. */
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
  errorScript: "This part didn't load. Check your connection, then try again.",
  errorUnexpected: 'Something went wrong. Please try again later.',
};

export type StringKey = keyof typeof STRINGS;
