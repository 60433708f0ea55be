export const EXTRA_STRINGS = {
  freeAccess: "Free Access Mode: Progress won't be saved as you're not logged in",
  previewNotice: 'Preview: nothing that you do here is saved.',
  reportTo: 'Report a security concern to {name}',
};
