/** The standard's names for claims and scopes. */
const SPEC = 'https://purl.imsglobal.org/spec';

export const CLAIM = {
  version: `${SPEC}/lti/claim/version`,
  messageType: `${SPEC}/lti/claim/message_type`,
  deployment: `${SPEC}/lti/claim/deployment_id`,
  target: `${SPEC}/lti/claim/target_link_uri`,
  roles: `${SPEC}/lti/claim/roles`,
  context: `${SPEC}/lti/claim/context`,
  resourceLink: `${SPEC}/lti/claim/resource_link`,
  custom: `${SPEC}/lti/claim/custom`,
  grades: `${SPEC}/lti-ags/claim/endpoint`,
  classList: `${SPEC}/lti-nrps/claim/namesroleservice`,
  deepLinking: `${SPEC}/lti-dl/claim/deep_linking_settings`,
  tool: `${SPEC}/lti-tool-configuration`,
  platform: `${SPEC}/lti-platform-configuration`,
} as const;

export const SCOPE = {
  score: `${SPEC}/lti-ags/scope/score`,
  lineItem: `${SPEC}/lti-ags/scope/lineitem`,
  classList: `${SPEC}/lti-nrps/scope/contextmembership.readonly`,
} as const;
