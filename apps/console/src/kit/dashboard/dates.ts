const format = (options: Intl.DateTimeFormatOptions) => (time: string) =>
  new Date(time).toLocaleString('en-GB', { ...options, timeZone: 'Europe/London' });

/** All in UK time, so that they agree with the dates on certificates. */
export const formatMonth = format({ month: 'long', year: 'numeric' });
export const formatDate = format({ dateStyle: 'long' });
export const formatTime = format({ dateStyle: 'medium', timeStyle: 'short' });
