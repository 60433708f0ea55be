import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { api } from '../../kit/api/client';

/** Longer than any real token, and no longer than the server will look at. */
const LONGEST = 500;

export const useToken = () => (useSearchParams()[0].get('token') ?? '').slice(0, LONGEST);

/** Asked again after the page had used a link, the server would call it used. */
export const READ_ONCE = { meta: { isReadOnce: true }, refetchOnWindowFocus: false, gcTime: 0 };

/** The e-mailed link that opened this page. Looking at it uses nothing up. */
export function useLink(purpose: 'verify-email' | 'reset-password') {
  const token = useToken();
  const link = useQuery({
    queryKey: ['link', purpose, token],
    queryFn: () => api.post('/api/v1/auth/inspect-link', { body: { purpose, token } }),
    ...READ_ONCE,
  });
  return { token, link };
}

export const isBadLink = (code: string | undefined): boolean => code?.startsWith('LINK_') ?? false;
