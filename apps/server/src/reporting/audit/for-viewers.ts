/** The kinds of event whose details tell of billing, keys or integrations. */
const WITHHELD = /^(checkout|subscription|api-key|origin|webhook|lms|scorm)\./;

/** A viewer sees who did each of those things and when, so the trail has no gaps, but not the settings. */
export const forViewers = <Event extends { type: string }>(event: Event): Event =>
  WITHHELD.test(event.type) ? { ...event, details: {} } : event;
