import { brandedTitle, type Brand, type LaunchTarget } from '@cybershield/core';
import { findBrand } from '../../../people/branding/find';
import type { Deps } from '../../../platform/deps';
import { ApiError } from '../../../platform/http/api-error';
import { launchUrl } from '../connections/tool';
import { FULL_MARKS } from '../grades/score';
import { contentOf } from '../launch/activity';
import type { PassActor } from '../passes';
import { signDeepLinkReply } from '../platform/ltijs-adapter';

/** The content is named in `custom`, which survives a course copy where every id changes. */
function linkTo(
  deps: Deps,
  { courseId, moduleId }: LaunchTarget,
  brand: Brand | null,
  withColumn: boolean,
) {
  const { title: written, description } = contentOf(deps, { courseId, moduleId });
  const title = brandedTitle(written, brand);
  const resourceId = [courseId, moduleId].filter(Boolean).join('/');
  return {
    ...{ type: 'ltiResourceLink', url: launchUrl(deps), title, text: description },
    custom: { course: courseId, ...(moduleId && { module: moduleId }) },
    ...(withColumn && { lineItem: { label: title, scoreMaximum: FULL_MARKS, resourceId } }),
  };
}

/** The form field that the browser posts to the LMS. With no choices, it cancels. */
export async function replyWithLinks(
  deps: Deps,
  picker: PassActor<'picker'>,
  choices: LaunchTarget[],
) {
  const { settings, connection } = picker;
  if (choices.length > 1 && !settings.accept_multiple) {
    throw new ApiError('INVALID_REQUEST', 'items: The LMS takes one at a time here.');
  }
  const brand = await findBrand(deps, connection.organisationId);
  const links = choices.map((choice) =>
    linkTo(deps, choice, brand, settings.accept_lineitem ?? true),
  );
  const jwt = await signDeepLinkReply(deps, connection, picker, links);
  return { returnUrl: settings.deep_link_return_url, jwt };
}
