import type { LmsKind } from '@cybershield/core';
import type { Connection, Platform } from './connection';

type Tool = Connection['tool'];

/** How one kind of LMS is set up, in the words of its own screens. */
export interface Guide {
  name: string;
  /** Where the registration address goes. Without it, the details are entered by hand. */
  paste?: string;
  /** What is left to do in the LMS once it has registered. */
  activate: string;
  byHand: string[];
  /** Our values, under the LMS's names for them. */
  values: (tool: Tool) => Record<string, string>;
  /** Where the LMS shows a deployment ID. */
  deployment: string;
  /** The LMS's names for its own values, where they are not the standard's. */
  labels?: Partial<Record<keyof Platform, string>>;
  /** How a teacher adds the training. */
  add: string;
}

const MOODLE_TOOLS =
  'Site administration > Plugins > Activity modules > External tool > Manage tools';
const BRIGHTSPACE_TOOLS = 'Admin Tools > Manage Extensibility > LTI Advantage > Register Tool';

const moodle: Guide = {
  name: 'Moodle',
  paste: `In Moodle, open ${MOODLE_TOOLS}. Paste the address into Tool URL, and choose Add LTI Advantage.`,
  activate:
    'Moodle keeps the tool Pending until it is activated. In Manage tools, choose Activate on its card. Then edit it, and set Tool configuration usage to show it in the activity chooser.',
  byHand: [
    `Open ${MOODLE_TOOLS}, and choose “configure a tool manually”.`,
    'Set LTI version to LTI 1.3 and Public key type to Keyset URL. Tick Supports Deep Linking, show the tool in the activity chooser, and copy in the values below.',
    'Under Services, turn on grade sync and column management, and Names and Role Provisioning. Under Privacy, always share the name and email, and accept grades.',
    'Save, then choose View configuration details on the tool’s card.',
  ],
  values: ({ launchUrl, loginUrl, keySetUrl }) => ({
    'Tool URL': launchUrl,
    'Public keyset': keySetUrl,
    'Initiate login URL': loginUrl,
    'Redirection URI(s)': launchUrl,
    'Content Selection URL': launchUrl,
  }),
  deployment: 'Moodle shows it under View configuration details, on the tool’s card.',
  labels: {
    issuer: 'Platform ID',
    authUrl: 'Authentication request URL',
    tokenUrl: 'Access token URL',
    keySetUrl: 'Public keyset URL',
  },
  add: 'In a course, a teacher adds the CyberShield activity and chooses Select content.',
};

const canvas: Guide = {
  name: 'Canvas',
  paste:
    'In Canvas, open Admin > Developer Keys, and choose + Developer Key, then + LTI Registration. Paste the address there.',
  activate:
    'Turn the new developer key on. Then open the account’s Settings > Apps, choose + App and By Client ID, and install it.',
  byHand: [
    'Open Admin > Developer Keys, and choose + Developer Key, then + LTI Key.',
    'Set Method to Paste JSON, and copy in the values below. Save, and turn the key on. The number under Details is the client ID.',
    'Open the account’s Settings > Apps, choose + App and By Client ID, and install it.',
  ],
  values: ({ launchUrl, canvasJson }) => ({
    'Redirect URIs': launchUrl,
    'LTI 1.3 Configuration': canvasJson,
  }),
  deployment: 'Canvas shows it in Settings > Apps, in the app’s menu, under Deployment Id.',
  add: 'A teacher adds an assignment with the submission type External Tool, and finds CyberShield there.',
};

const brightspace: Guide = {
  name: 'Brightspace',
  paste: `In Brightspace, open ${BRIGHTSPACE_TOOLS}. Choose Dynamic, and paste the address there.`,
  activate:
    'Brightspace leaves the registration disabled, so enable it. Then check under View Deployments that it has an enabled deployment for your org units.',
  byHand: [
    `Open ${BRIGHTSPACE_TOOLS}, and choose Standard.`,
    'Copy in the values below, tick the extensions for grades, deep linking, and names and roles, and register.',
    'Under View Deployments, add a deployment with the same extensions that shares names and emails, and add your org units.',
    'Under View Links, add a link of the type Deep Linking Quicklink, with the Target Link URI as its URL.',
  ],
  values: ({ launchUrl, loginUrl, keySetUrl }) => ({
    Domain: new URL(launchUrl).origin,
    'Redirect URLs': launchUrl,
    'OpenID Connect Login URL': loginUrl,
    'Target Link URI': launchUrl,
    'Keyset URL': keySetUrl,
  }),
  deployment: 'Brightspace shows it at the foot of the deployment’s page.',
  labels: {
    authUrl: 'OpenID Connect Authentication Endpoint',
    tokenUrl: 'Brightspace OAuth2 Access Token URL',
    keySetUrl: 'Brightspace Keyset URL',
    tokenAudience: 'Brightspace OAuth2 Audience',
  },
  add: 'In a course’s Content, a teacher adds an existing activity and chooses CyberShield.',
};

const blackboard: Guide = {
  name: 'Blackboard',
  activate: 'Under LTI Tool Providers, check that the tool is Approved.',
  byHand: [
    'Register an application that supports LTI 1.3 in Blackboard’s developer portal, with the values below and RS256. Its Application ID is the client ID.',
    'In Blackboard, open Admin > LTI Tool Providers > Register LTI 1.3/Advantage Tool, and enter that ID.',
    'Approve the tool, send the role, name and email address, and allow the grade and membership services.',
    'Under Manage Placements, add a Deep Linking content tool, with the redirect URL as its target link.',
  ],
  values: ({ domain, launchUrl, loginUrl, keySetUrl }) => ({
    'Domain(s)': domain,
    'Login Initiation URL': loginUrl,
    'Tool Redirect URL(s)': launchUrl,
    'Tool JWKS URL': keySetUrl,
  }),
  deployment: 'Blackboard shows it when you edit the tool, under LTI Tool Providers.',
  labels: {
    authUrl: 'OIDC auth request endpoint',
    tokenUrl: 'Auth token endpoint',
    keySetUrl: 'Public keyset URL',
  },
  add: 'In a course, a teacher chooses CyberShield from the Content Market.',
};

const other: Guide = {
  name: 'Another LMS',
  paste: 'Paste the address into your LMS’s page for Dynamic Registration of an LTI 1.3 tool.',
  activate: 'An LMS keeps a new tool pending or disabled, so activate it there.',
  byHand: [
    'Add an LTI 1.3 tool in your LMS, with the values below.',
    'Allow Deep Linking, Assignment and Grade Services, and Names and Role Provisioning. Share each person’s name and email address.',
  ],
  values: ({ launchUrl, loginUrl, keySetUrl }) => ({
    'Login URL': loginUrl,
    'Launch, redirect and deep linking URL': launchUrl,
    'Public key set URL': keySetUrl,
  }),
  deployment: 'Your LMS shows it once the tool has been added.',
  add: 'In a course, a teacher adds an external tool and chooses CyberShield.',
};

export const GUIDES: Record<LmsKind, Guide> = { moodle, canvas, brightspace, blackboard, other };
