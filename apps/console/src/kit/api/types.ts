import type { components } from './api.generated';

export type { paths as ApiPaths } from './api.generated';

/** The named shapes of every route. The SDK's are those of the public ones alone. */
export type Schemas = components['schemas'];
