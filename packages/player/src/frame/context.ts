import { createContext, useContext, useMemo } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { CyberCourseProps } from '../props';
import type { Player } from '../store/player';
import type { PlayerState } from '../store/state';
import { createTranslate } from '../strings/translate';
import type { Visit } from './visits';

export const PlayerContext = createContext<Player | null>(null);
export const PopUpContext = createContext<Visit['popUp']>(undefined);
/** The host's replacements for our wording. */
export const StringsContext = createContext<CyberCourseProps['strings']>(undefined);
/** The player's outermost element. */
export const RootContext = createContext<HTMLElement | null>(null);
/** The ways out of a module: to the host's own pages, or none where it is played alone. */
export const ExitsContext = createContext<
  Pick<CyberCourseProps, 'onBackToCourses' | 'onOpenProfile' | 'moduleOnly' | 'courseOnly'> & {
    quizOnly?: boolean;
  }
>({});

export function useTranslate() {
  const overrides = useContext(StringsContext);
  return useMemo(() => createTranslate(overrides), [overrides]);
}

export function usePlayer(): Player {
  const player = useContext(PlayerContext);
  if (!player) throw new Error('This component must be inside a player.');
  return player;
}

/** A slice of the player's state. Arrays and objects are compared one level deep. */
export function usePlayerState<Slice>(select: (state: PlayerState) => Slice): Slice {
  return useStore(usePlayer().store, useShallow(select));
}
