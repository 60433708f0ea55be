import type { components } from './api.generated';

/** The API's named shapes, generated from its OpenAPI document. */
export type Schemas = components['schemas'];

/** Gives a learner token. It is called again whenever the last one has expired. */
export type GetToken = () => string | Promise<string>;

/** As much of `fetch` as the SDK uses. */
export type Fetch = (url: string, init: RequestInit) => Promise<Response>;
