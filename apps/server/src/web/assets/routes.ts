import { join } from 'node:path';
import { z } from 'zod';
import { ApiError } from '../../platform/http/api-error';
import { route } from '../../platform/http/route';
import { anyone } from '../../platform/http/access';
import { placesOf } from './previous-assets';
import { sendEntryScript, sendFile } from './send-file';

/** The one name without a hash in it. */
const ENTRY_SCRIPT = 'cyber.js';

/** Never limited: an office shares one address, and a page that is refused its script cannot even wait. */
const file = {
  method: 'get',
  access: anyone,
  isProbe: true,
  params: z.object({ name: z.string() }),
} as const;

export const assetRoutes = [
  route({ ...file, path: '/embed/v1/{name}' }, ({ c, deps, params: { name } }) => {
    if (!name.endsWith('.js')) throw new ApiError('NOT_FOUND', 'There is no such script.');
    const { built, kept } = placesOf(deps, 'embed');
    if (name === ENTRY_SCRIPT) return sendEntryScript(c, built, name);
    return sendFile(c, [built, kept], name);
  }),
  route({ ...file, path: '/media/{name}' }, ({ c, deps, params }) =>
    sendFile(c, [join(deps.assetsDir, 'media')], params.name),
  ),
  route({ ...file, path: '/assets/{name}' }, ({ c, deps, params }) => {
    const { built, kept } = placesOf(deps, 'web/assets');
    return sendFile(c, [built, kept], params.name);
  }),
];
