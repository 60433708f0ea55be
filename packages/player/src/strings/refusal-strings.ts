/** Why the server has said no. */
export const REFUSAL_STRINGS = {
  errorDeactivated: 'Your training account is no longer active. Your administrator can restore it.',
  errorNoTraining: 'Your account does not include training. Your administrator can add it.',
  errorNoSeats:
    "All of your organisation's training places are taken. Ask your administrator for one.",
  errorLapsedTitle: 'Access changed',
  errorLapsed:
    "Your organisation's subscription has ended, so courses are paused. Your progress and certificates are safe.",
  errorCourseNotFound: "We couldn't find this course. Please tell whoever looks after this page.",
  errorModuleNotFound: "We couldn't find this module. Please tell whoever looks after this page.",
  signInText: 'Please log in to access course content.',
  selectModule: 'Please select a module from the sidebar',
};

export type RefusalKey = keyof typeof REFUSAL_STRINGS;
