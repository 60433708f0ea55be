import openapiTS, { astToString, type OpenAPI3 } from 'openapi-typescript';
import { productRoutes } from '../apps/server/src/app/routes';
import { openApiDocument } from '../apps/server/src/platform/http/openapi';

const { routes, document } = productRoutes();

/** Each generated file, with the OpenAPI document that it is written from. The console's has every route. */
export const API_TYPES_FILES = Object.entries({
  'packages/sdk/src/api.generated.ts': document,
  'apps/console/src/kit/api/api.generated.ts': openApiDocument(routes),
});

export async function apiTypes(from: object): Promise<string> {
  const types = await openapiTS(from as OpenAPI3);
  return `// Written by \`npm run generate\` from the OpenAPI document. Do not edit.\n${astToString(types)}`;
}
