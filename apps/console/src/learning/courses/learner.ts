import { createLearnerClient } from '@cybershield/sdk';
import { api } from '../../kit/api/client';
import { useSimulation } from '../../session/simulation';
import { sessionStore } from '../../session/store';

/** A token for the signed-in person's own learning. It ends with their session. */
export const getToken = async () =>
  (await api.post('/api/v1/session/learner-token', { body: {} })).token;

const createClient = () => createLearnerClient({ server: location.origin, getToken });

// A client serves one person, and another may sign in without a page load.
let own = createClient();
sessionStore.subscribe(({ session }, before) => {
  if (session?.account.id !== before.session?.account.id) own = createClient();
});

/** The person's training record, or the simulation's. */
export function useLearner() {
  const simulation = useSimulation();
  const record = async () => (await simulation?.loadRecord()) ?? own;
  return {
    getProgress: async () => (await record()).getProgress(),
    listCertificates: async (page: { limit: number; offset: number }) =>
      (await record()).listCertificates(page),
    downloadCertificate: async (id: string) => (await record()).downloadCertificate(id),
  };
}
