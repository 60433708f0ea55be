import { Badge } from '@cybershield/ui';
import type { ReactNode } from 'react';
import { useSession } from './guard';

/** False for a viewer, whom the server refuses every change. */
export const useMayChange = () => useSession().role !== 'viewer';

/** Wraps a control that changes something, so that a viewer is not offered it. */
export const IfMayChange = ({ children }: { children: ReactNode }) =>
  useMayChange() ? children : null;

/** Beside a page's title, where its controls would be. */
export const READ_ONLY = <Badge>Your account is read-only</Badge>;
