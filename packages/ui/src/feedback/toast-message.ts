import type { Tone } from './tones';

export interface ToastMessage {
  tone: Tone;
  title: string;
  description?: string;
  /** In milliseconds: 3,000 unless set. An error stays until it is dismissed. */
  duration?: number;
}
