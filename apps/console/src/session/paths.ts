import { isOwnPath, type Role } from '@cybershield/core';
import { useSearchParams } from 'react-router';

export const LANDING: Record<Role, string> = {
  user: '/profile',
  employee: '/profile',
  manager: '/dashboard/manager',
  viewer: '/dashboard/admin',
  admin: '/dashboard/admin',
  quinl: '/dashboard/quinl',
};

/** A path that passes on where the person was going. */
export function withRedirect(path: string, redirectTo: string | undefined): string {
  if (!redirectTo) return path;
  return `${path}${path.includes('?') ? '&' : '?'}${new URLSearchParams({ redirectTo })}`;
}

/** The address's `redirectTo`, unless it leads off this site. */
export function useRedirectTo(): string | undefined {
  const path = useSearchParams()[0].get('redirectTo');
  return path && isOwnPath(path) ? path : undefined;
}

export const FORCED_RESET = '/reset-password?forced=true';
