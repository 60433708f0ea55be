import type { Strings } from '@cybershield/player';
import type { Meta } from '@storybook/react-vite';
import { createElement, useState } from 'react';
import { action } from 'storybook/actions';
import '../../packages/embed/src';
import type { CyberEventMap } from '../../packages/embed/src';
import { keepGrant, keyOf as grantKeyOf } from '../../packages/player/src/sign-in/grant';
import { createStandIn, type Scene } from '../stand-in/backend';
import { COURSE_IDS, MODULE_IDS } from '../stand-in/courses';
import { EXPIRED_TOKEN_URL, serve, TOKEN_URL } from '../stand-in/network';
import { control, controlsFor, keyOf, STRINGS_CONTROL } from './controls';
import { Exhibit, markupOf } from './host-page';
import { lookOf, type Look } from './look';
import { story, type Shows } from './story';

const ORG = 'org_example';

/** Each way in, by the attributes that choose it. */
const ACCESS = {
  'token route': { 'token-url': TOKEN_URL },
  'expired session': { 'token-url': EXPIRED_TOKEN_URL },
  'pop-up': { org: ORG },
  free: {},
};

interface Args extends Scene {
  course?: string;
  module?: string;
  'module-only'?: boolean;
  access: keyof typeof ACCESS;
  strings?: Partial<Strings>;
}

const ATTRIBUTES = {
  course: control('Attributes', "A course's id.", 'select', COURSE_IDS),
  module: control('Attributes', "A module's id.", 'select', MODULE_IDS),
  'module-only': control('Attributes', 'Plays `module` with no way to the others.', 'boolean'),
};

type Tag = Extract<keyof HTMLElementTagNameMap, `cyber-${string}`>;
/** The elements on the page, each with the attributes that it takes. */
type Tags = Partial<Record<Tag, (keyof typeof ATTRIBUTES)[]>>;

const log = ({ type, detail }: CustomEvent<unknown>) => void action(type)(detail);
const LISTENERS: Record<`on${keyof CyberEventMap}`, typeof log> = {
  'oncyber-ready': log,
  'oncyber-navigate': log,
  'oncyber-progress': log,
  'oncyber-module-complete': log,
  'oncyber-course-complete': log,
  'oncyber-certificate': log,
  'oncyber-error': log,
};

function Elements({ tags, theme, brand, strings, ...args }: Args & Look & { tags: Tags }) {
  const [server] = useState(() => {
    const address = serve(createStandIn(args, brand));
    // A pop-up sign-in lasts for the tab, and each story must begin without one.
    keepGrant(grantKeyOf({ server: address, org: ORG }), null);
    return address;
  });
  const elements = Object.entries(tags).map(([tag, names]) => {
    const own = Object.fromEntries(names.map((name) => [name, args[name] || undefined]));
    return { tag, attributes: { ...own, ...ACCESS[args.access], theme } };
  });
  return (
    <Exhibit code={elements.map(({ tag, attributes }) => markupOf(tag, attributes)).join('\n')}>
      {elements.map(({ tag, attributes }) =>
        createElement(tag, { key: tag, ...attributes, ...LISTENERS, server, strings }),
      )}
    </Exhibit>
  );
}

/** What the stories of an element share. */
export const elementStories = (tags: Tags, args: Partial<Args>) =>
  ({
    args: { access: 'token route', ...args },
    argTypes: {
      ...Object.fromEntries(
        Object.values(tags).flatMap((names) => names.map((name) => [name, ATTRIBUTES[name]])),
      ),
      access: control(
        'Attributes',
        'Sets `token-url`, `org` or neither.',
        'radio',
        Object.keys(ACCESS),
      ),
      strings: STRINGS_CONTROL,
      ...controlsFor('passed', 'at', 'done', 'wrong', 'needsName', 'fault'),
    },
    parameters: { subject: Object.keys(tags)[0] },
    render: (given, { globals }) => (
      <Elements key={given.access + keyOf(given)} tags={tags} {...given} {...lookOf(globals)} />
    ),
  }) satisfies Meta<Args>;

export const shows: Shows<Args> = story;
