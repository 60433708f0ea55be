import { schemeOf, type Operation } from './document';

type Topic = [title: string, paths: RegExp];

interface Audience {
  id: string;
  title: string;
  about: string;
  takes: (operation: Operation) => boolean;
  /** An operation goes under the first that its path matches, so the last matches any. */
  topics?: Topic[];
}

/** Open to anyone, but of use only to the site's own forms. */
const isSiteForm = ({ path }: Operation) =>
  /^\/api\/v1\/(auth|session|quote-requests)\b/.test(path);

/** In the order shown. An operation belongs to the first that takes it. */
const AUDIENCES: Audience[] = [
  {
    id: 'api-key',
    title: 'With an API key',
    about: 'For your own server. An admin creates keys in the console, under Integrations.',
    takes: (operation) => schemeOf(operation) === 'apiKey',
    topics: [
      ['Learner tokens', /learner-tokens/],
      ['Members', /\/member(?!.*certificates)/],
      ['Progress and certificates', /./],
    ],
  },
  {
    id: 'learner',
    title: 'With a learner token',
    about: 'What the player calls for one person. You need these only to build a player yourself.',
    takes: (operation) => schemeOf(operation) === 'learnerToken',
  },
  {
    id: 'public',
    title: 'With no credential',
    about: 'The catalogue, prices and free access.',
    takes: (operation) => !schemeOf(operation) && !isSiteForm(operation),
  },
  {
    id: 'lms',
    title: 'From inside an LMS',
    about: 'What our own pages call once an LMS has opened them.',
    takes: (operation) => ![undefined, 'session'].includes(schemeOf(operation)),
  },
  {
    id: 'console',
    title: 'The console’s own',
    about: 'What this site’s pages call. A key opens none of them, and each role opens only some.',
    takes: () => true,
    topics: [
      ['Signing in', /v1\/(auth|session|mfa)\b/],
      ['Own account', /v1\/account\b/],
      ['People and teams', /v1\/(member|team)/],
      [
        'Training programme',
        /v1\/(reports|organisation\/(assignments|programme|reminder|evidence))/,
      ],
      ['Integrations', /v1\/organisation\/(origins|api-keys|lti|scorm|webhooks)/],
      ['Organisation and billing', /v1\/(organisation|billing)\b/],
      ['Provider', /v1\/(provider|security)\b/],
      ['Other', /./],
    ],
  },
];

/** Every operation, once, by who calls it and then by topic. */
export const grouped = (operations: Operation[]) =>
  AUDIENCES.map((audience) => {
    const { topics = [['', /./]] } = audience;
    const own = operations.filter(
      (each) => AUDIENCES.find(({ takes }) => takes(each)) === audience,
    );
    const topicOf = ({ path }: Operation) => topics.find(([, paths]) => paths.test(path));
    return {
      ...audience,
      topics: topics
        .map((topic) => ({
          title: topic[0],
          operations: own.filter((each) => topicOf(each) === topic),
        }))
        .filter((topic) => topic.operations.length > 0),
    };
  });
