import type { PreviewClient } from '@cybershield/sdk';
import type { Backend } from './backend';
import { createPreviewBackend } from './preview-backend';

/** Opens the free modules, and keeps the work on them until the page is left. */
export const createFreeBackend = (client: PreviewClient, mediaUrl: Backend['mediaUrl']): Backend =>
  createPreviewBackend({ client, mediaUrl, mode: 'free' });
