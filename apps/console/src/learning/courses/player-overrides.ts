import type { CyberCourseProps } from '@cybershield/player';
import { createContext } from 'react';

/** What a simulation changes about the player. */
export const PlayerOverridesContext = createContext<Pick<CyberCourseProps, 'backend' | 'strings'>>(
  {},
);
