/** A subscription ends with its last day in UTC, which in summer is the next day in the UK. */
export const formatLastDay = (time: string | number): string =>
  new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
