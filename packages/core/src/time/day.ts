import { z } from 'zod';

/** A date that someone typed. A year such as 0027 or 2207 is a slip, though the calendar has it. */
export const typedDaySchema = (example: string) =>
  z.iso
    .date({ error: `Give a date that exists, such as ${example}`, abort: true })
    .refine((day) => day.startsWith('20'), 'Give a year from 2000 to 2099');
