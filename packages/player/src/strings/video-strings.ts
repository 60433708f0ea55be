/** The words of a video, which load with it. */
export const VIDEO_STRINGS = {
  playVideo: 'Play video',
  demoMode: 'Demo Mode',
  preview: 'Preview',
  videoCompleted: 'Video completed!',
  videoNoSkipping: 'You can skip ahead once you have watched the video.',
  videoIssue: 'Video Loading Issue',
  videoIssueText: 'The video could not be loaded. Try again, or read the transcript instead.',
  videoAttempt: 'Attempt {number} of {total}',
  videoGivenUp:
    'After multiple attempts, the video could not be loaded. You may continue with the course.',
  continueAnyway: 'Continue Anyway',
  captions: 'English',
  transcriptRead: 'Transcript read',
  gateVideo: 'You must watch the video before proceeding.',
  gateVideoIssue: 'Choose one of the options above to continue.',
  transcript: 'Transcript',
  showTranscript: 'Read the transcript',
  hideTranscript: 'Hide the transcript',
};
