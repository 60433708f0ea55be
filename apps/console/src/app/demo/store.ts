import { useSyncExternalStore } from 'react';
import { createStore } from 'zustand/vanilla';
import { sessionStore } from '../../session/store';

const ROLES = ['employee', 'manager', 'admin'] as const;
export type DemoRole = (typeof ROLES)[number];

const KEYS = {
  role: 'demo_mode_role',
  progress: 'demo_course_progress',
  panel: 'demo_panel',
  cancelling: 'demo_cancelling',
};
type Key = keyof typeof KEYS;

/** Stands in for storage that is blocked or full, so that the demo lasts until a reload. */
const unsaved = new Map<Key, string | null>();

export function recall(key: Key): string | null {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(KEYS[key]);
  } catch {
    return null;
  }
}

export function remember(key: Key, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(KEYS[key]);
    else localStorage.setItem(KEYS[key], value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** The role being tried. It changes what this browser draws, and the server never hears of it. */
export const demoStore = createStore<DemoRole | null>(() => null);

export const useDemoRole = () =>
  useSyncExternalStore(demoStore.subscribe, demoStore.getState, demoStore.getInitialState);

export function startDemo(role: DemoRole): void {
  remember('role', role);
  demoStore.setState(role);
}

export function endDemo(): void {
  for (const key of Object.keys(KEYS)) remember(key as Key, null);
  demoStore.setState(null);
}

function restore() {
  const { session } = sessionStore.getState();
  if (session === undefined) return;
  const role = ROLES.find((each) => each === recall('role'));
  if (role && session?.role === 'user') demoStore.setState(session.pending ? null : role);
  else endDemo();
}

/** Keeps the demo for as long as the same account is signed in with role `user`, in every tab. */
export function followDemo(): void {
  addEventListener('storage', ({ key }) => (key === null || key === KEYS.role) && restore());
  sessionStore.subscribe(({ session }, before) => {
    if (before.session && before.session.account.id !== session?.account.id) endDemo();
    else restore();
  });
}
