import { createPreviewClient, type LearnerClient } from '@cybershield/sdk';
import { codeOf } from '../errors/problem';
import type { Backend } from './backend';
import { createPreviewBackend } from './preview-backend';

/** A learner's own record when there is a client for one, and free access when there is not. */
export function createServerBackend(server: string, client?: LearnerClient, org?: string): Backend {
  const mediaUrl = (path: string) => new URL(path, server).href;
  if (!client)
    return createPreviewBackend({
      client: createPreviewClient({ server }),
      mediaUrl,
      mode: 'free',
    });
  // Until someone has logged in through the pop-up, the organisation's id is all that there is.
  const getBrand = () =>
    client.getBrand().catch((error: unknown) => {
      if (org && codeOf(error) === 'POP_UP_SIGN_IN') return client.getPublicBrand(org);
      throw error;
    });
  return { ...client, getBrand, mode: 'learner', mediaUrl };
}
