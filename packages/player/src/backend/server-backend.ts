import {
  createPreviewClient,
  CyberShieldError,
  type Fetch,
  type LearnerClient,
  type PreviewClient,
} from '@cybershield/sdk';
import { codeOf } from '../errors/problem';
import type { Backend } from './backend';

/** Shares one call's result, unless it fails. */
function once<Result>(call: () => Promise<Result>): () => Promise<Result> {
  let result: Promise<Result> | undefined;
  return () =>
    (result ??= call().catch((error: unknown) => {
      result = undefined;
      throw error;
    }));
}

const FREE_CALLS = [
  'getProgress',
  'getModule',
  'getModuleState',
  'act',
  'practise',
  'listCertificates',
  'downloadCertificate',
] as const;

/** Few hosts use free access, so its code is fetched alongside the catalogue. */
function freeAccessCalls(client: PreviewClient, mediaUrl: Backend['mediaUrl']) {
  const load = once(() =>
    import('./free-backend').then(
      (code) => code.createFreeBackend(client, mediaUrl),
      (cause: unknown) => {
        throw new CyberShieldError({
          code: 'SCRIPT_UNAVAILABLE',
          message: String(cause),
          status: 0,
        });
      },
    ),
  );
  const calls = FREE_CALLS.map((name) => [
    name,
    async (...given: unknown[]) =>
      ((await load())[name] as (...given: unknown[]) => unknown)(...given),
  ]);
  return Object.fromEntries(calls) as Pick<Backend, (typeof FREE_CALLS)[number]>;
}

/** A learner's own record when there is a client for one, and free access when there is not. */
export function createServerBackend(
  access: { server: string; org?: string; fetch?: Fetch },
  client?: LearnerClient,
): Backend {
  const { server, org } = access;
  const mediaUrl = (path: string) => new URL(path, server).href;
  const preview = createPreviewClient(access);
  const getCatalogue = once(preview.getCatalogue);
  if (!client) {
    const calls = freeAccessCalls({ ...preview, getCatalogue }, mediaUrl);
    return { ...calls, getCatalogue, mode: 'free', mediaUrl };
  }
  // Until someone has logged in through the pop-up, the organisation's id is all that there is.
  const getBrand = () =>
    client.getBrand().catch((error: unknown) => {
      if (org && codeOf(error) === 'POP_UP_SIGN_IN') return client.getPublicBrand(org);
      throw error;
    });
  return { ...client, getCatalogue, getBrand, mode: 'learner', mediaUrl };
}
