import { readdirSync } from 'node:fs';
import ts from 'typescript';
import { camelCase } from '../../packages/embed/src/stray-attributes';
import { THEMES } from '../../packages/player/src/props';
import { descriptionOf, interfaceIn, membersOf, sourcesFrom } from './source';

const EMBED = 'packages/embed/src';
const BUTTON_KINDS = ['primary', 'secondary', 'quiet'];

function fields(file: string, name: string) {
  return membersOf(interfaceIn(`${EMBED}/${file}.ts`, name)).map(({ name, description, type }) => ({
    name,
    description,
    type: { text: type === 'Theme' ? THEMES.map((theme) => `'${theme}'`).join(' | ') : type },
  }));
}

const METHODS = membersOf(interfaceIn('packages/player/src/props.ts', 'PlayerActions')).map(
  ({ name, description, type }) => ({
    kind: 'method',
    name,
    description,
    return: { type: { text: type.replace('() => ', '') } },
  }),
);

const named = (names: string[]) => [...new Set(names)].sort().map((name) => ({ name }));

/** The parts and custom properties in all the code that an element can load. */
function stylingOf(tag: string) {
  const text = [...sourcesFrom(`packages/player/src/${tag}.tsx`).values()].join('\n');
  const parts = [...text.matchAll(/\spart=(?:"([^"]+)"|\{`([^`]+)`\})/g)]
    .flatMap(([, plain, template]) => (plain ?? template ?? '').split(' '))
    .flatMap((part) => BUTTON_KINDS.map((kind) => part.replace('${kind}', kind)));
  return { cssParts: named(parts), cssProperties: named(text.match(/--cyber-[a-z-]+/g) ?? []) };
}

function declarationOf(tagName: string) {
  const name = camelCase(`-${tagName}`);
  const own = interfaceIn(`${EMBED}/${tagName}.ts`, `${name}Attributes`);
  const fires = ts.getJSDocTags(own).map(({ comment }) => ts.getTextOfJSDocComment(comment));
  const attributes = [...fields(tagName, own.name.text), ...fields('element', 'CommonAttributes')];
  const reflected = attributes.map((each) => ({
    ...each,
    name: camelCase(each.name),
    attribute: each.name,
    reflects: true,
  }));
  return {
    kind: 'class',
    customElement: true,
    name: `${name}Element`,
    tagName,
    description: descriptionOf(own),
    attributes: attributes.map((each) => ({ ...each, fieldName: camelCase(each.name) })),
    members: [
      ...[...reflected, ...fields('element', 'CommonProperties')].map((each) => ({
        kind: 'field',
        ...each,
      })),
      ...METHODS,
    ],
    events: fields('events', 'CyberEventMap').filter((event) => fires.includes(event.name)),
    ...stylingOf(tagName),
  };
}

/** Each element, as its source declares it. */
export const elements = () =>
  readdirSync(EMBED)
    .flatMap((file) => /^(cyber-[a-z]+)\.ts$/.exec(file)?.[1] ?? [])
    .map(declarationOf);

/** The Custom Elements Manifest, for editors and documentation tools. */
export function manifest() {
  const declarations = elements();
  const exports = declarations.map(({ tagName, name }) => ({
    kind: 'custom-element-definition',
    name: tagName,
    declaration: { name },
  }));
  return {
    schemaVersion: '2.1.0',
    modules: [{ kind: 'javascript-module', path: 'dist/index.js', declarations, exports }],
  };
}
