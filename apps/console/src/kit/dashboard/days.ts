const format = (options: Intl.DateTimeFormatOptions) => {
  const dates = new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' });
  return (day: string) => dates.format(Date.parse(day));
};

/** These take a date on the organisation's calendar, such as 2026-03-29, which has no time zone. */
export const dayInWords = format({ dateStyle: 'medium' });
export const dayAndMonth = format({ day: 'numeric', month: 'short' });
