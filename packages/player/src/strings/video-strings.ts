/** The words of a video, which load with it. */
export const VIDEO_STRINGS = {
  playVideo: 'Play video',
  demoMode: 'Demo Mode',
  preview: 'Preview',
  videoCompleted: 'Video completed!',
  videoNoSkipping: 'You can skip ahead once you have watched the video.',
  captions: 'English',
  transcriptRead: 'Transcript read',
  gateVideo: 'You must watch the video before proceeding.',
  gateVideoIssue: 'Choose one of the options above to continue.',
  transcript: 'Transcript',
  showTranscript: 'Read the transcript',
  hideTranscript: 'Hide the transcript',
};
