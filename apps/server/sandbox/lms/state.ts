import { randomBytes } from 'node:crypto';
import type { JWK } from 'jose';
import type { z } from 'zod';

export interface Person {
  id: string;
  courseId: string;
  givenName: string;
  familyName: string;
  email: string;
  /** Short names, such as "Learner", or whole URIs. */
  roles: string[];
  /** Where a launch says otherwise, as Moodle's does after "Switch role" and for a non-editing teacher. */
  launchRoles?: string[];
  status: 'Active' | 'Inactive';
}

export interface Course {
  id: string;
  label: string;
  title: string;
}

export interface Tool {
  id: string;
  name: string;
  clientId: string;
  deployments: string[];
  isActive: boolean;
  loginUrl: string;
  keysUrl: string;
  redirectUris: string[];
  targetUrl: string;
  /** Null where the tool did not offer Deep Linking. */
  pickerUrl: string | null;
  scopes: string[];
  /** The personal claims that it asked for. It gets no others. */
  claims: string[];
  custom: Record<string, string>;
}

export interface Activity {
  id: string;
  courseId: string;
  toolId: string;
  deploymentId: string;
  title: string;
  url: string;
  custom: Record<string, string>;
}

export interface LineItem {
  id: string;
  courseId: string;
  toolId: string;
  label: string;
  scoreMaximum: number;
  resourceLinkId?: string;
  resourceId?: string;
  tag?: string;
}

/** A score that was accepted. A person's latest one is their grade. */
export interface Score {
  lineItemId: string;
  userId: string;
  /** Out of the line item's maximum. Null leaves the cell empty. */
  grade: number | null;
  activityProgress: string;
  timestamp: string;
  /** When the work was handed in, which Canvas compares with the due date. */
  submittedAt: string;
  comment?: string;
}

/** The ways in which real platforms differ. */
const usualSwitches = () => ({
  /** The product that it says it is. `canvas` and `openedx` also bring those products' ways. */
  family: 'stand-in',
  acceptsMultiple: true,
  /** Who answers Platform Storage. `silent` offers it and never replies. */
  storage: 'none' as 'none' | 'parent' | 'frame' | 'silent',
  resizesFrames: true,
  /** Sends no names or e-mail addresses. */
  isAnonymous: false,
  keysNameAlg: true,
  /** Whether a tool's key set is fetched again when it signs with a key that is not in the cache. */
  refetchesKeys: true,
  /** What a client assertion must be addressed to, if not the token endpoint. */
  tokenAudience: null as string | null,
  secondsAhead: 0,
  /** How many attempts each learner may hand in for a line item. */
  attemptLimit: null as number | null,
  pageSize: 5,
});
export type Switches = ReturnType<typeof usualSwitches>;

export const emptyState = () => ({
  switches: usualSwitches(),
  /** Private keys. The first signs, and all are published. */
  keys: [] as JWK[],
  lastIds: {} as Record<string, number>,
  courses: [] as Course[],
  people: [] as Person[],
  tools: [] as Tool[],
  activities: [] as Activity[],
  lineItems: [] as LineItem[],
  scores: [] as Score[],
});
export type State = ReturnType<typeof emptyState>;

export const randomId = () => randomBytes(12).toString('hex');

export class Refusal extends Error {
  constructor(
    readonly status: 400 | 401 | 403 | 404 | 406 | 409 | 415 | 422,
    readonly code: string,
    description: string,
  ) {
    super(description);
  }
}

export function byId<Found extends { id: string }>(list: Found[], id: string | undefined): Found {
  const found = list.find((each) => each.id === id);
  if (!found) throw new Refusal(404, 'not_found', 'There is nothing with that id.');
  return found;
}

export function parse<Shape>(schema: z.ZodType<Shape>, value: unknown, code = 'invalid_request') {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const faults = error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
  throw new Refusal(400, code, faults.join('; '));
}
