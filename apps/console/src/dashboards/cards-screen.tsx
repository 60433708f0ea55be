import { PrintCards } from '../people/cards/print-cards';
import type { Screen } from './navigation/dashboard-page';

export const CARDS_SCREEN: Screen = {
  description:
    'For staff with no work email. They scan or type their card and choose a PIN. It opens their training and nothing else.',
  content: <PrintCards />,
};
