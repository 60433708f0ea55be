const SPEC = 'https://purl.imsglobal.org/spec';

/** The full name of a claim of the core standard, or of one of its services. */
export const claim = (name: string, service?: 'dl' | 'ags' | 'nrps') =>
  `${SPEC}/${service ? `lti-${service}` : 'lti'}/claim/${name}`;

export const TOOL_CONFIGURATION = `${SPEC}/lti-tool-configuration` as const;
export const PLATFORM_CONFIGURATION = `${SPEC}/lti-platform-configuration`;

export const SCOPE = {
  lineItems: `${SPEC}/lti-ags/scope/lineitem`,
  readLineItems: `${SPEC}/lti-ags/scope/lineitem.readonly`,
  results: `${SPEC}/lti-ags/scope/result.readonly`,
  scores: `${SPEC}/lti-ags/scope/score`,
  roster: `${SPEC}/lti-nrps/scope/contextmembership.readonly`,
};

export const MEDIA = {
  lineItem: 'application/vnd.ims.lis.v2.lineitem+json',
  lineItems: 'application/vnd.ims.lis.v2.lineitemcontainer+json',
  results: 'application/vnd.ims.lis.v2.resultcontainer+json',
  score: 'application/vnd.ims.lis.v1.score+json',
  roster: 'application/vnd.ims.lti-nrps.v2.membershipcontainer+json',
};

export const PERSONAL_CLAIMS = ['name', 'given_name', 'family_name', 'email'];

/** Gives a role in a course its URI. One that has a URI already keeps it. */
export const roleUri = (role: string) =>
  role.includes(':') ? role : `http://purl.imsglobal.org/vocab/lis/v2/membership#${role}`;
