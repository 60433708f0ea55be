import type { LaunchData } from '@cybershield/core';
import { send, typed } from '../../kit/api/send';
import { isEnding, type Ending } from './ended';

/**
 * The API as a launch's pass opens it. The pass lives only here, since a frame may be denied all
 * storage. `onEnd` hears of a refusal that no retry can mend.
 */
export function launchApi(pass: string, onEnd: (why: Ending) => void) {
  const bearing = { credentials: 'omit', headers: { Authorization: `Bearer ${pass}` } };
  return typed((method, path, init) =>
    send(method, path, { ...init, ...bearing }, ({ code }) => {
      if (isEnding(code)) onEnd(code);
    }),
  );
}

export type LaunchApi = ReturnType<typeof launchApi>;

export interface ViewProps<View extends LaunchData['view']> {
  api: LaunchApi;
  launch: Extract<LaunchData, { view: View }>;
}
