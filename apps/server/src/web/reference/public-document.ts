import type { z } from 'zod';
import { openApiDocument } from '../../platform/http/openapi';
import type { Route } from '../../platform/http/route';
import { PUBLIC_TAGS } from './public-operations';

/** What `/api/v1/openapi.json` serves. `events` is the union of the webhooks' bodies. */
export function publicDocument(routes: Route[], events: z.ZodUnion<readonly z.ZodObject[]>) {
  const listed = PUBLIC_TAGS.flatMap(({ operations }) => operations).map((id) => {
    const found = routes.find(({ docs }) => docs?.id === id);
    if (!found) throw new Error(`The public operation ${id} has no route.`);
    return found;
  });
  return openApiDocument(listed, { tags: PUBLIC_TAGS, events });
}
