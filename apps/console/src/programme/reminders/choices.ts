export const PLACES = [
  ['hosted', 'On this site', 'Anyone without a login gets a link to make one.'],
  ['own-site', 'In our intranet or website', 'Emails link to the page that holds the training.'],
  ['lms', 'In our LMS', 'Emails link to the course in your LMS.'],
] as const;

export const PACES = [
  [
    'spaced',
    'Spaced (recommended)',
    '14 days after finishing, then after gaps of 30 and 60 days, then every 90.',
  ],
  ['monthly', 'Monthly', '30 days after finishing, and 30 days after each one.'],
  ['quarterly', 'Quarterly', '90 days after finishing, and 90 days after each one.'],
  ['off', 'Off', 'Nobody is offered a refresher.'],
] as const;

export const zoneInWords = (timeZone: string): string => timeZone.replaceAll('_', ' ');

/** A browser's list can lack the saved zone, or know it by another name. */
export const timeZonesWith = (saved: string): string[] =>
  [...new Set([saved, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort();
