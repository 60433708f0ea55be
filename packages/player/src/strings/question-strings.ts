/** The strings of a question and its message, up to the answer. They load with it. */
export const QUESTION_STRINGS = {
  taskOf: 'Task {number} of {total}',
  nextTask: 'Next Task',
  yourAnswer: 'Your answer',

  attachment: 'Attachment',
  textMessage: 'Text message',
  phoneCall: 'Phone call',
  linkTarget: 'Goes to',
  qrCode: 'QR code',
  inspectHint: 'Hover over or tap a link or code to see where it goes. Nothing will open.',
};
