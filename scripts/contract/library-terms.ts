import { createHostClient, createLearnerClient, createPreviewClient } from '@cybershield/sdk';
import { ERROR_CODES } from '../../packages/player/src/errors/error-codes';
import { ALL_STRINGS } from '../../packages/player/src/strings/all-strings';
import { elements } from './manifest';
import { exportsOf, interfacesIn, membersOf } from './source';
import { within, type Term, type Terms } from './terms';

/** A union of keywords or literals can be compared. Any other type is recorded by its name alone. */
function typesIn(text: string): Pick<Term, 'types'> {
  const types = text.split(' | ');
  return types.every((type) => /^(string|number|boolean|null|'.*')$/.test(type)) ? { types } : {};
}

/** The libraries' exports, props and event details, and all that a page can set or hear on an element. */
export function libraryTerms(): Terms {
  const terms: Terms = new Map();
  const list = (parent: string, names: string[]) => {
    for (const name of names) terms.set(within(parent, name), {});
  };

  for (const name of ['sdk', 'player', 'embed']) {
    list(`@cybershield/${name}`, exportsOf(`packages/${name}/src/index.ts`));
  }
  const options = {
    server: 'https://training.example',
    apiKey: 'cs_key_unused',
    getToken: () => '',
  };
  for (const create of [createHostClient, createLearnerClient, createPreviewClient]) {
    list(within('@cybershield/sdk', create.name), Object.keys(create(options)));
  }
  for (const declared of ['props', 'hooks'].flatMap((file) =>
    interfacesIn(`packages/player/src/${file}.ts`),
  )) {
    const key = within('@cybershield/player', declared.name.text);
    const given = /(Props|Events)$/.test(key);
    for (const { name, type, required } of membersOf(declared)) {
      terms.set(within(key, name), {
        ...(given && { given }),
        ...(required && { required }),
        ...typesIn(type),
      });
    }
  }
  list('strings', Object.keys(ALL_STRINGS));
  list('error codes', Object.keys(ERROR_CODES));

  for (const { tagName, attributes, members, events, cssProperties, cssParts } of elements()) {
    const key = `<${tagName}>`;
    terms.set(key, {});
    for (const { name, type } of attributes) {
      terms.set(within(key, `attribute ${name}`), { given: true, ...typesIn(type.text) });
    }
    const kinds = { property: members, event: events, style: cssProperties, part: cssParts };
    for (const [kind, each] of Object.entries(kinds))
      list(
        key,
        each.map(({ name }) => `${kind} ${name}`),
      );
  }
  return terms;
}
