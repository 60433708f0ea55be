import { CARD_STRINGS } from './card-strings';
import { DUE_STRINGS } from './due-strings';
import { EXTRA_STRINGS } from './extra-strings';
import { QUESTION_STRINGS } from './question-strings';
import { STRINGS } from './strings';
import { VIDEO_STRINGS } from './video-strings';
import { WIDGET_STRINGS } from './widget-strings';

/** Every string that a host can replace. The player imports only the type, or it would load them all. */
export const ALL_STRINGS = {
  ...STRINGS,
  ...CARD_STRINGS,
  ...DUE_STRINGS,
  ...EXTRA_STRINGS,
  ...QUESTION_STRINGS,
  ...VIDEO_STRINGS,
  ...WIDGET_STRINGS,
};

export type Strings = typeof ALL_STRINGS;
