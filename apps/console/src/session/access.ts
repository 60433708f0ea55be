import type { Role } from '@cybershield/core';
import type { Notice } from './store';

/** Who may open a page. They must have finished signing in. */
export interface Access {
  /** Any role, unless listed. */
  roles?: Role[];
  /** In place of the usual words for someone who is signed out, or who has another role. */
  signedOut?: Notice;
  denied?: Omit<Notice, 'tone'>;
  /** Where another role is sent: the home page unless set. */
  otherwise?: string;
}

export const admits = ({ roles }: Access, role: Role): boolean => roles?.includes(role) ?? true;
