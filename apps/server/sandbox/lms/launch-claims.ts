import { COLLEGE } from './college';
import type { Site } from './site';
import type { Activity, Tool, Person } from './state';
import { claim, roleUri, SCOPE } from './vocabulary';

export interface Launch {
  tool: Tool;
  person: Person;
  deploymentId: string;
  target: string;
  /** Absent when a teacher is choosing one. */
  activity?: Activity;
}

const LIFE_SECONDS = 60;

function resourceLinkClaims(site: Site, { tool }: Launch, activity: Activity) {
  const scope = tool.scopes.filter((each) => each !== SCOPE.roster);
  const columns = site.state.lineItems.filter((item) => item.resourceLinkId === activity.id);
  return {
    [claim('message_type')]: 'LtiResourceLinkRequest',
    [claim('resource_link')]: { id: activity.id, title: activity.title, description: '' },
    ...(scope.length > 0 && {
      [claim('endpoint', 'ags')]: {
        scope,
        lineitems: site.lineItemsUrl(activity.courseId, tool),
        // The standard names a line item only where the activity has exactly one.
        lineitem: columns.length === 1 ? columns.map(site.lineItemUrl)[0] : undefined,
      },
    }),
    ...(tool.scopes.includes(SCOPE.roster) && {
      [claim('namesroleservice', 'nrps')]: {
        context_memberships_url: `${site.url}/services/${activity.courseId}/memberships?type_id=${tool.id}`,
        service_versions: ['1.0', '2.0'],
      },
    }),
  };
}

/** What an id_token says. Without an activity, it lacks the claims that Deep Linking adds. */
export function launchClaims(site: Site, launch: Launch, nonce: string) {
  const { tool, person, activity } = launch;
  return {
    iss: site.platform.issuer,
    aud: tool.clientId,
    sub: person.id,
    iat: site.now(),
    exp: site.now() + LIFE_SECONDS,
    nonce,
    ...site.personalClaims(tool, person),
    [claim('version')]: '1.3.0',
    [claim('deployment_id')]: launch.deploymentId,
    [claim('target_link_uri')]: launch.target,
    [claim('roles')]: (person.launchRoles ?? person.roles).map(roleUri),
    [claim('context')]: { ...site.courseOf(person), type: ['CourseSection'] },
    // No variable is known here, so one such as $Canvas.user.id arrives as it was written.
    [claim('custom')]: { ...tool.custom, ...activity?.custom },
    [claim('tool_platform')]: {
      guid: site.url,
      name: COLLEGE,
      product_family_code: site.state.switches.family,
    },
    [claim('launch_presentation')]: {
      document_target: 'iframe',
      locale: 'en',
      return_url: `${site.url}/course?as=${person.id}`,
    },
    ...(activity && resourceLinkClaims(site, launch, activity)),
  };
}
