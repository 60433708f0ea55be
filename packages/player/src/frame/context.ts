import { createContext, useContext, useMemo } from 'react';
import { useStore } from 'zustand';
import type { CyberCourseProps } from '../props';
import type { Player } from '../store/player';
import type { PlayerState } from '../store/state';
import type { Strings } from '../strings/all-strings';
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

/** The player's own strings, and any `more` that load with the caller. */
export function useTranslate<Key extends keyof Strings = never>(more?: Record<Key, string>) {
  const overrides = useContext(StringsContext);
  return useMemo(() => createTranslate<Key>(overrides, more), [overrides, more]);
}

export function usePlayer(): Player {
  const player = useContext(PlayerContext);
  if (!player) throw new Error('This component must be inside a player.');
  return player;
}

/** A slice of the player's state. Any change renders the caller again: they are few, and the tree small. */
export function usePlayerState<Slice>(select: (state: PlayerState) => Slice): Slice {
  return select(useStore(usePlayer().store));
}
