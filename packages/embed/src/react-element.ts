import r2wc from '@r2wc/react-to-web-component';
import { createElement, type ComponentType } from 'react';

/** r2wc's element, with the lifecycle methods that its types leave out. */
type R2wcElement<Props> = new () => HTMLElement & {
  reactProps: Props;
  connectedCallback(): void;
  disconnectedCallback(): void;
};

type ReactElementClass = new () => HTMLElement & {
  /** Draws again. Until the element is in a document it does nothing, and so fetches nothing. */
  refresh(): void;
  connectedCallback(): void;
};

/**
 * A base class that draws a React component in a shadow root. r2wc gets all the props as one
 * untyped property, because it would copy typed ones into attributes, where a token could land.
 */
export function reactElement<Props extends object>(
  Component: ComponentType<Props>,
  propsOf: (element: HTMLElement) => Props,
): ReactElementClass {
  const Inner = ({ reactProps }: { reactProps: Props }) => createElement(Component, reactProps);
  const Base = r2wc(Inner, {
    shadow: 'open',
    props: { reactProps: undefined },
  }) as unknown as R2wcElement<Props>;

  const hostStyles = new CSSStyleSheet();
  hostStyles.replaceSync(
    ':host{display:block;min-width:0}:host([hidden]){display:none}.cy-frame{width:100%;height:100%}',
  );

  return class extends Base {
    #isMounted = false;

    constructor() {
      super();
      this.shadowRoot?.adoptedStyleSheets.push(hostStyles);
    }

    refresh(): void {
      if (this.#isMounted) this.reactProps = propsOf(this);
    }

    attributeChangedCallback(): void {
      this.refresh();
    }

    override connectedCallback(): void {
      this.#isMounted = true;
      this.refresh();
      super.connectedCallback();
    }

    /** Moving an element disconnects it for a moment, which must not lose the learner's place. */
    override disconnectedCallback(): void {
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#isMounted = false;
        super.disconnectedCallback();
      });
    }
  };
}
