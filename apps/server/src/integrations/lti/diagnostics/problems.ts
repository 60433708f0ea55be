import { z } from 'zod';
import { PRIVATE_FIX } from '../../../platform/outbound/callable-field';

const AGAIN = 'Open the activity again from the course page.';
const DETAILS = "Copy it from the LMS into this connection's details.";
const WAIT = 'Check that the LMS is running and can be reached from the internet.';

type Wording = [status: 400 | 401 | 403 | 429 | 503, what: string, fix: string];

/** Everything that can go wrong with an LMS: the status of its page, what happened, and the fix. */
// prettier-ignore
export const PROBLEMS = {
  REQUEST_INVALID: [400, 'The LMS sent an incomplete request.', 'Check that the tool is set to LTI 1.3, and that its login and launch addresses are not swapped.'],
  TOO_MANY_LOGINS: [429, 'Too many launches have come from this network.', 'Wait a minute, then open the activity again.'],
  SERVICE_FAILED: [503, 'The training site is having trouble.', "Try again in a minute. If it lasts, give the reference to whoever runs the training site."],
  CONNECTION_UNKNOWN: [400, 'This LMS is not connected to the training.', 'The connection may have been deleted. Connect the LMS again.'],
  CONNECTION_INCOMPLETE: [403, 'The connection to this LMS has not been finished.', "Enter the LMS's details in the connection."],
  CONNECTION_OFF: [403, 'The connection to this LMS is turned off.', 'Turn the connection on. Grades that are waiting are then sent.'],
  ISSUER_UNKNOWN: [401, 'The launch came from an issuer that this connection does not know.', `If that issuer is your LMS's: ${DETAILS}`],
  CLIENT_UNKNOWN: [401, 'The launch was meant for another client ID.', `Check the client ID. ${DETAILS}`],
  DEPLOYMENT_UNKNOWN: [403, 'The launch came from a deployment that this connection does not know.', "If that deployment is yours, add it to this connection's deployment IDs."],
  FRAME_NOT_ALLOWED: [403, 'The activity was opened inside a site that this connection does not know.', "If that site is your LMS, add it to this connection's LMS addresses."],
  TARGET_FOREIGN: [400, 'The activity points to another site.', "Set the tool's address in the LMS to our launch address, or add the activity again."],
  COOKIES_BLOCKED: [400, 'This browser is blocking the cookie that a launch needs.', `Allow cookies for the training site. ${AGAIN}`],
  STATE_UNKNOWN: [401, 'This launch was not started here.', AGAIN],
  STATE_EXPIRED: [401, 'This launch took more than 10 minutes.', AGAIN],
  STATE_USED: [401, 'This launch has been used already, as happens when the page is reloaded.', AGAIN],
  OTHER_BROWSER: [401, 'This launch was started in another browser.', AGAIN],
  LMS_DECLINED: [401, 'The LMS declined to say who is signed in.', `Sign in to the LMS. ${AGAIN} If it lasts, check the tool's redirect address in the LMS.`],
  SIGNATURE_INVALID: [401, "The launch does not carry the LMS's signature.", `Check the key set address, and that the LMS signs with RS256. ${DETAILS}`],
  TIME_INVALID: [401, 'The launch has expired, or does not say when it expires.', `${AGAIN} If it lasts, check the LMS's clock: it may be up to a minute out.`],
  NONCE_INVALID: [401, 'The launch does not answer the login that began it.', AGAIN],
  VERSION_UNSUPPORTED: [400, 'The launch is not LTI 1.3.', "Set the tool's LTI version to 1.3 in the LMS."],
  MESSAGE_UNSUPPORTED: [400, 'The LMS asked for something that this tool does not do.', 'Use the tool as an activity, or to choose content. Remove its other placements.'],
  ANONYMOUS: [403, 'The LMS did not say who is opening the activity.', 'Sign in to the LMS. A guest cannot take the training.'],
  CONTENT_UNKNOWN: [400, 'The activity names a course or module that does not exist.', 'Edit the activity, and choose its content again.'],
  NO_SEATS: [403, "Your organisation's training seats are all taken.", 'Add seats, or deactivate someone who has left.'],
  SUBSCRIPTION_LAPSED: [403, "Access changed: your organisation's subscription has ended.", 'Renew the subscription, which restores everything.'],
  MEMBER_DEACTIVATED: [403, 'Your access to the training has been turned off.', 'Reactivate the member, if they should have access.'],
  INVITATION_INVALID: [403, 'This registration address is not valid, or has been used.', 'Get a new registration address from the connection.'],
  INVITATION_EXPIRED: [403, 'This registration address has expired.', 'Get a new registration address from the connection.'],
  INVITATION_OPENED: [400, 'This address is for your LMS, and does nothing when opened in a browser.', "Paste it into the LMS's page for registering an LTI 1.3 tool. It has not been used up."],
  REGISTRATION_FAILED: [400, 'The LMS did not accept the registration.', 'Try the same address again, or enter the details by hand.'],
  ADDRESS_NOT_ALLOWED: [400, 'The LMS is not at a public HTTPS address.', PRIVATE_FIX],
  LMS_UNREACHABLE: [400, 'The LMS did not answer.', WAIT],
  LMS_FAILING: [400, 'The LMS is busy or failing.', 'Nothing needs doing unless it lasts. If it does, ask whoever runs the LMS.'],
  LMS_REPLY_INVALID: [400, "The LMS's answer could not be understood.", "Check the LMS's addresses in this connection, and that no sign-in page or firewall is in the way."],
  TOKEN_REFUSED: [400, 'The LMS would not give us access to its services.', 'Check the client ID, token address and audience, and that the LMS can reach our key set address.'],
  GRADE_CONFLICT: [400, 'The LMS holds a grade that is newer than ours.', "It is sent again shortly. If this lasts, check the LMS's clock."],
  GRADE_REFUSED: [400, 'The LMS refused the grade.', 'Check that the learner is enrolled as a student, and that the activity is open and has an attempt left. Then retry.'],
  COLUMN_MISSING: [400, 'The activity has no column in the gradebook.', 'Let the activity accept grades from the tool, and have someone open it. Then retry.'],
  CLASS_LIST_REFUSED: [400, 'The LMS would not give the class list.', 'Allow the tool to use Names and Role Provisioning in the LMS.'],
} as const satisfies Record<string, Wording>;
export type ProblemCode = keyof typeof PROBLEMS;

export class LtiProblem extends Error {
  override name = 'LtiProblem';

  constructor(
    readonly code: ProblemCode,
    /** The facts of this case, for the admin. It holds nothing personal or secret. */
    readonly detail?: string,
    readonly pauseMs?: number,
  ) {
    super([PROBLEMS[code][1], detail].filter(Boolean).join(' '));
  }
}

/** Something that a stranger may have written, made safe to store and show. */
export const quote = (value: unknown): string =>
  value === undefined ? 'nothing' : JSON.stringify(value).slice(0, 300);

export const problemSchema = z
  .object({ code: z.string(), message: z.string(), fix: z.string(), detail: z.string().nullable() })
  .meta({ id: 'LtiProblem' });

export const viewProblem = (code: ProblemCode | null, detail: string | null) =>
  code && { code, message: PROBLEMS[code][1], fix: PROBLEMS[code][2], detail };
