import { typedDaySchema } from '@cybershield/core';
import { exactBody } from '../../platform/http/exact-body';

const day = typedDaySchema('2027-03-31');

export const spanSchema = exactBody(
  {
    from: day.meta({ description: 'The first day away. Days before today do not count.' }),
    until: day
      .nullable()
      .default(null)
      .meta({ description: 'The last day away, or null if it is not known.' }),
  },
  { reason: 'No reason is stored, since it would often be health data.' },
)
  .refine(({ from, until }) => until === null || until >= from, {
    path: ['until'],
    error: 'Choose a last day that is not before the first',
  })
  .meta({ id: 'AbsenceDates' });
