/** Those that no brand changes. */
export const COLOURS = {
  gold: '#a9843a',
  paleGold: '#dcc188',
  ink: '#1b2230',
  muted: '#535c6c',
  paper: '#ffffff',
};
