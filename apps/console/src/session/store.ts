import type { Tone } from '@cybershield/ui';
import { useSyncExternalStore } from 'react';
import { createStore } from 'zustand/vanilla';
import type { Schemas } from '../kit/api/types';

export type Session = Schemas['Session'];

export interface Notice {
  tone: Tone;
  title: string;
  text?: string;
}

interface SessionState {
  /** Undefined until the server has said. A session may still have a `pending` step. */
  session: Session | null | undefined;
  /** When it ends if nothing more is done, by this device's clock. */
  endsAt: number;
  /** Whether the last session ended without being asked to. */
  hasExpired: boolean;
  /** For the sign-in page: why the person is there. */
  notice: Notice | null;
  isUnreachable: boolean;
}

export const sessionStore = createStore<SessionState>(() => ({
  session: undefined,
  endsAt: 0,
  hasExpired: false,
  notice: null,
  isUnreachable: false,
}));

export const setNotice = (notice: Notice | null) => sessionStore.setState({ notice });

/** Prerendered pages hydrate with the first state, in which nobody is signed in. */
export const useSessionState = (): SessionState =>
  useSyncExternalStore(sessionStore.subscribe, sessionStore.getState, sessionStore.getInitialState);
