import {
  byId,
  randomId,
  type Activity,
  type Course,
  type LineItem,
  type Person,
  type State,
  type Tool,
} from './state';
import { PERSONAL_CLAIMS, SCOPE } from './vocabulary';

export type ToolAddresses = Pick<Tool, 'loginUrl' | 'keysUrl' | 'targetUrl'>;
type Column = Pick<LineItem, 'scoreMaximum'> & Partial<LineItem>;

/** The LMS's records, and what its pages, its services and tests can do to them. */
export function createSite(state: State, origin: string, clock: () => number) {
  const url = `${origin}/lms`;

  /** Ids are small numbers, as in Moodle, so two sites have the same ones. */
  function add<Row extends { id: string }>(list: Row[], kind: string, row: Omit<Row, 'id'>): Row {
    const id = (state.lastIds[kind] ?? 1) + 1;
    state.lastIds[kind] = id;
    const added = { id: String(id), ...row } as Row;
    list.push(added);
    return added;
  }

  const addLineItem = (item: Omit<LineItem, 'id'>) => add(state.lineItems, 'lineItem', item);

  /** Only an activity that comes with a `column` is in the gradebook. */
  function addActivity(course: Course, tool: Tool, details: Partial<Activity>, column?: Column) {
    const place = { courseId: course.id, toolId: tool.id };
    const activity = add(state.activities, 'activity', {
      ...place,
      deploymentId: details.deploymentId ?? tool.deployments[0] ?? '',
      title: details.title ?? tool.name,
      url: details.url ?? tool.targetUrl,
      custom: details.custom ?? {},
    });
    const label = column?.label ?? activity.title;
    if (column) addLineItem({ ...column, ...place, label, resourceLinkId: activity.id });
    return activity;
  }

  const addTool = (details: ToolAddresses & Partial<Tool>) =>
    add(state.tools, 'tool', {
      name: new URL(details.targetUrl).host,
      clientId: randomId(),
      deployments: [randomId()],
      isActive: true,
      redirectUris: [details.targetUrl],
      pickerUrl: details.targetUrl,
      scopes: Object.values(SCOPE),
      claims: PERSONAL_CLAIMS,
      custom: {},
      ...details,
    });

  function addDeployment(tool: Tool) {
    const id = randomId();
    tool.deployments.push(id);
    return id;
  }

  function enrol(course: Course, name: string, details: Partial<Person> = {}) {
    const [givenName = '', ...rest] = name.split(' ');
    const mailbox = name
      .normalize('NFD')
      .replace(/[^a-z ]/gi, '')
      .replaceAll(' ', '.');
    return add(state.people, 'person', {
      courseId: course.id,
      givenName,
      familyName: rest.join(' '),
      email: `${mailbox.toLowerCase()}@harrowmere.example`,
      roles: ['Learner'],
      status: 'Active',
      ...details,
    });
  }

  /** What a tool may know about someone. */
  function personalClaims(tool: Tool, person: Person) {
    const { givenName, familyName, email } = person;
    const all = { name: nameOf(person), given_name: givenName, family_name: familyName, email };
    const allowed = state.switches.isAnonymous ? [] : tool.claims;
    return Object.fromEntries(Object.entries(all).filter(([name]) => allowed.includes(name)));
  }

  return {
    ...{ state, origin, url, addLineItem, addActivity, addTool, addDeployment, enrol },
    personalClaims,
    /** What a tool needs to know to be registered by hand. */
    platform: {
      issuer: url,
      authUrl: `${url}/auth`,
      tokenUrl: `${url}/token`,
      keysUrl: `${url}/keys`,
    },
    /** In seconds. */
    now: () => Math.floor(clock() / 1000) + state.switches.secondsAhead,
    addCourse: (title: string, label: string) => add(state.courses, 'course', { title, label }),
    courseOf: ({ courseId }: { courseId: string }) => byId(state.courses, courseId),
    peopleIn: ({ id }: Course) => state.people.filter(({ courseId }) => courseId === id),
    scoresOf: (item: LineItem, { id }: Person) =>
      state.scores.filter(({ lineItemId, userId }) => lineItemId === item.id && userId === id),
    lineItemsUrl: (courseId: string, tool: Tool) =>
      `${url}/services/${courseId}/lineitems?type_id=${tool.id}`,
    lineItemUrl: ({ courseId, id, toolId }: LineItem) =>
      `${url}/services/${courseId}/lineitems/${id}/lineitem?type_id=${toolId}`,
  };
}
export type Site = ReturnType<typeof createSite>;

export const nameOf = ({ givenName, familyName }: Person) => `${givenName} ${familyName}`.trim();
export const isTeacher = ({ roles }: Person) => roles.includes('Instructor');
export const isLearner = ({ roles }: Person) => roles.includes('Learner');
