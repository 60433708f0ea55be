import { QueryClient } from '@tanstack/react-query';

/** The console's own client would bring its session and its demo along. */
export const queries = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', retry: false },
    mutations: { networkMode: 'always' },
  },
});
