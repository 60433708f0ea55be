import openapiTS, { astToString, type OpenAPI3 } from 'openapi-typescript';
import { productRoutes } from '../apps/server/src/app/routes';

export const API_TYPES_FILE = 'packages/sdk/src/api.generated.ts';

/** The SDK's types, from the document that the server publishes. */
export async function apiTypes(): Promise<string> {
  const types = await openapiTS(productRoutes().document as OpenAPI3);
  return `// Written by \`npm run generate\` from the OpenAPI document. Do not edit.\n${astToString(types)}`;
}
