import { createElement, type ComponentType } from 'react';
import { createRoot, type Root } from 'react-dom/client';

type ReactElementClass = new () => HTMLElement & {
  /** Draws again. Until the element is in a document it does nothing, and so fetches nothing. */
  refresh(): void;
  connectedCallback(): void;
};

/** A base class that draws a React component in a shadow root. */
export function reactElement<Props extends object>(
  Component: ComponentType<Props>,
  propsOf: (element: HTMLElement) => Props,
): ReactElementClass {
  const hostStyles = new CSSStyleSheet();
  hostStyles.replaceSync(
    ':host{display:block;min-width:0}:host([hidden]){display:none}.cy-frame{width:100%;height:100%}',
  );

  return class extends HTMLElement {
    #shadow = this.attachShadow({ mode: 'open' });
    #root: Root | undefined;

    constructor() {
      super();
      this.#shadow.adoptedStyleSheets.push(hostStyles);
    }

    refresh(): void {
      this.#root?.render(createElement(Component, propsOf(this)));
    }

    attributeChangedCallback(): void {
      this.refresh();
    }

    connectedCallback(): void {
      this.#root ??= createRoot(this.#shadow);
      this.refresh();
    }

    /** Moving an element disconnects it for a moment, which must not lose the learner's place. */
    disconnectedCallback(): void {
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#root?.unmount();
        this.#root = undefined;
      });
    }
  };
}
