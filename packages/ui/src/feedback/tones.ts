import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';

/** Each tone has an icon, so that colour is never the only sign. */
export const TONES = {
  info: { Icon: Info, text: 'text-accent-text', fill: 'border-mark/25 bg-wash' },
  success: { Icon: CircleCheck, text: 'text-good', fill: 'border-good/25 bg-good-soft' },
  warning: { Icon: TriangleAlert, text: 'text-warn', fill: 'border-warn/25 bg-warn-soft' },
  error: { Icon: CircleAlert, text: 'text-bad', fill: 'border-bad/25 bg-bad-soft' },
};

export type Tone = keyof typeof TONES;
