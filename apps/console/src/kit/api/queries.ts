import { toast, useSingleFlight } from '@cybershield/ui';
import {
  hashKey,
  QueryClient,
  useMutation,
  useQuery,
  type Query,
  type UseQueryOptions,
} from '@tanstack/react-query';
import { useCallback } from 'react';
import { request, type InitFor, type PathFor, type Reply, type Rest } from './client';
import { isRetryable, messageOf } from './errors';

export const queryClient = new QueryClient({
  defaultOptions: {
    // Offline, react-query would wait in silence. A failure can at least be shown.
    queries: { networkMode: 'always', retry: (count, error) => count < 1 && isRetryable(error) },
    mutations: { networkMode: 'always' },
  },
});

/** A query marked `isReadOnce` belongs to its page, and keeps its first answer or refusal. */
const isLive = ({ meta }: Query) => !meta?.isReadOnce;

export const forgetQueries = () => queryClient.removeQueries({ predicate: isLive });

type Tuning<Data> = { query?: Omit<UseQueryOptions<Data>, 'queryKey' | 'queryFn'> };

/**
 * Reads a route and keeps it fresh. Reads never count as activity, so polling is safe.
 * @example useGet('/api/v1/account/sessions', { query: { refetchInterval: 30_000 } })
 */
export function useGet<Path extends PathFor<'get'>>(
  path: Path,
  ...[given]: Rest<InitFor<'get', Path>, Tuning<Reply<'get', Path>>>
) {
  const { query, ...init } = (given ?? {}) as Tuning<Reply<'get', Path>>;
  const options = { ...init, headers: { 'X-Background': '1' } };
  return useQuery({
    queryKey: [path, init],
    queryFn: () => request('get', path, options) as Promise<Reply<'get', Path>>,
    ...query,
  });
}

/** Reads again whatever is on screen. Every form and action does this when it succeeds. */
export const refreshQueries = () => queryClient.invalidateQueries({ predicate: isLive });

/**
 * Work that a button starts. `success` and `failure` are the titles of toasts: leave out `failure`
 * to show the error yourself, as a dialog does. `mutate` ignores a repeat of what is under way.
 */
export function useAction<Input = void, Result = unknown>(
  work: (input: Input) => Promise<Result>,
  { success, failure }: { success?: string; failure?: string } = {},
) {
  const once = useSingleFlight();
  const action = useMutation({
    mutationFn: work,
    onMutate: () => failure && toast.dismiss(),
    onError: (error) => failure && toast.error(failure, { description: messageOf(error) }),
    async onSuccess() {
      await refreshQueries();
      if (success) toast.success(success);
    },
  });
  const { mutateAsync } = action;
  const mutate = useCallback<typeof action.mutate>(
    (...asked) => {
      // A failure is in `error`.
      once(() => mutateAsync(...asked), hashKey([asked[0]])).catch(() => undefined);
    },
    [once, mutateAsync],
  );
  return { ...action, mutate };
}
