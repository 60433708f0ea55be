import { HOUR_MS } from '@cybershield/core';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import type { Access } from '../../platform/http/route';
import { readEntitlement, requireEntitled } from '../../people/organisations/entitlement';
import { defineSeal } from '../../people/tokens/seal';
import { bearerOf } from '../../platform/http/access';
import { findConnection, isLive } from './connections/find';
import type { DeepLinkSettings } from './launch/message';
import type { Registered } from './tables';

/** A learner may leave a lesson open for a working day. */
const LIFE_MS = {
  learner: 12 * HOUR_MS,
  teacher: 2 * HOUR_MS,
  preview: 2 * HOUR_MS,
  picker: HOUR_MS,
};

/** What a launch proved. A learner is named as the LMS names them, so that it outlives a merge. */
export type Pass = { connectionId: string } & (
  | { kind: 'learner'; subject: string }
  | { kind: 'teacher' | 'preview'; activityId: string; subject: string }
  | { kind: 'picker'; deployment: string; settings: DeepLinkSettings }
);

const { seal, open } = defineSeal<Pass & { expiresAt: number }>('lti-pass');

export const issuePass = ({ settings, clock }: Deps, pass: Pass): string =>
  seal(settings.secretKey, { ...pass, expiresAt: clock() + LIFE_MS[pass.kind] });

export type PassActor<Kind extends Pass['kind']> = Pass & { kind: Kind; connection: Registered };

const AGAIN = 'Open the activity again from the LMS.';

/** Someone who came through a launch, in one of these parts, for as long as its connection is on. */
export const launchedAs = <Kind extends Pass['kind']>(
  ...kinds: Kind[]
): Access<PassActor<Kind>> => ({
  scheme: 'ltiPass',
  async admit(c, deps) {
    const pass = open(deps.settings.secretKey, bearerOf(c));
    const connection = pass && (await findConnection(deps, pass.connectionId));
    if (!pass || !connection || !isLive(connection)) {
      throw new ApiError('TOKEN_INVALID', `This needs the pass from an LTI launch. ${AGAIN}`);
    }
    if (pass.expiresAt <= deps.clock()) {
      throw new ApiError('TOKEN_EXPIRED', `This launch has expired. ${AGAIN}`);
    }
    if (!kinds.some((kind) => kind === pass.kind)) {
      throw new ApiError('PERMISSION_DENIED', 'Your role in the LMS does not open this.');
    }
    // A learner keeps their certificates through a lapse, and their token guards the rest.
    if (pass.kind !== 'learner') {
      requireEntitled(
        await readEntitlement(deps.database, connection.organisationId),
        deps.clock(),
      );
    }
    return { ...pass, connection } as typeof pass & PassActor<Kind>;
  },
});
