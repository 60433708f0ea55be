import type { Schemas } from '../../kit/api/types';
import { countOf, formatNumber } from '../../kit/dashboard/count';

export const describeSeats = ({ seats, seatsUsed }: Schemas['Subscription']): string =>
  `${formatNumber(seatsUsed)} of ${countOf(seats, 'seat')} used`;
