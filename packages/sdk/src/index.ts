export { CyberShieldError, errorFrom, isCyberShieldError, type ErrorCode } from './error';
export { createHostClient, type HostClient } from './host-client';
export { createLearnerClient, type LearnerClient } from './learner-client';
export type { Page } from './paging';
export { createPreviewClient, type PreviewClient } from './preview-client';
export { learnerIdOf, tokenFromUrl } from './token-source';
export type { Fetch, GetToken, Schemas } from './types';
export { verifyWebhook, type WebhookEvent, type WebhookRequest } from './webhooks';
export type { paths as ApiPaths } from './api.generated';
