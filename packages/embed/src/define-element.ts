import { clearUnsentWork, type ComponentProps, type PlayerActions } from '@cybershield/player';
import type { ComponentType } from 'react';
import type { CommonAttributes, CommonProperties } from './element';
import { eventsFrom } from './events';
import { reactElement } from './react-element';
import { camelCase, exposedKeys, reportMisspelt } from './stray-attributes';

export interface Definition {
  tag: string;
  /** Attributes can hold anything, so the component checks its props as it runs. */
  Component: ComponentType<never>;
  attributes: Record<string, 'text' | 'flag'>;
}

/** What the script that defines the elements gives to all of them. */
export type Defaults = Pick<ComponentProps, 'server' | 'fetch'>;

const COMMON: Record<keyof CommonAttributes, 'text'> = {
  'token-url': 'text',
  org: 'text',
  server: 'text',
  theme: 'text',
};
const PROPERTIES: (keyof CommonProperties)[] = ['getToken', 'strings'];

/** Defines an element, unless another copy of the script has done so or there is no DOM. */
export function defineElement(
  { tag, Component, attributes }: Definition,
  defaults: Defaults,
): void {
  if (typeof customElements === 'undefined' || customElements.get(tag)) return;
  const readers: Definition['attributes'] = { ...attributes, ...COMMON };
  const names = Object.keys(readers);
  // `backend` is not public: a SCORM package sets it for a preview, before the element is shown.
  const props = [...names.map(camelCase), ...PROPERTIES, 'backend'];

  // Kept once an element has left the page, since a host may sign out after removing it.
  const actions = new WeakMap<HTMLElement, PlayerActions>();

  const Base = reactElement(Component as ComponentType<object>, (element) => ({
    // The player refuses any prop that holds an API key, and names the first.
    ...exposedKeys(element),
    ...eventsFrom(element),
    ...Object.fromEntries(props.map((name) => [name, Reflect.get(element, name) ?? undefined])),
    server: (Reflect.get(element, 'server') as string | undefined) ?? defaults.server,
    fetch: defaults.fetch,
    actionsRef: (given: PlayerActions | null) => void (given && actions.set(element, given)),
  }));

  class Element extends Base {
    static observedAttributes = names;
    #isChecked = false;

    constructor() {
      super();
      // A property set before the element was defined would hide the accessors below.
      for (const name of props.filter((each) => Object.hasOwn(this, each))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
    }

    pause(): void {
      actions.get(this)?.pause();
    }

    async signOut(): Promise<void> {
      clearUnsentWork();
      await actions.get(this)?.signOut();
    }

    override connectedCallback(): void {
      super.connectedCallback();
      // After a moment, so that a listener added just after the element is in time to hear.
      if (!this.#isChecked) setTimeout(() => reportMisspelt(this, names));
      this.#isChecked = true;
    }
  }

  for (const name of names) {
    const isFlag = readers[name] === 'flag';
    Object.defineProperty(Element.prototype, camelCase(name), {
      get(this: Element) {
        return isFlag ? this.hasAttribute(name) : this.getAttribute(name)?.trim() || undefined;
      },
      set(this: Element, value: string | boolean | undefined) {
        if (value) this.setAttribute(name, isFlag ? '' : String(value));
        else this.removeAttribute(name);
      },
    });
  }
  for (const name of PROPERTIES) {
    const values = new WeakMap<Element, unknown>();
    Object.defineProperty(Element.prototype, name, {
      get(this: Element) {
        return values.get(this);
      },
      set(this: Element, value: unknown) {
        values.set(this, value);
        this.refresh();
      },
    });
  }
  customElements.define(tag, Element);
}
