import type { Page } from '@playwright/test';

interface DomNode {
  nodeId: number;
  attributes?: string[];
  children?: DomNode[];
  shadowRoots?: DomNode[];
}

const within = (node: DomNode): DomNode[] => [
  node,
  ...[...(node.shadowRoots ?? []), ...(node.children ?? [])].flatMap(within),
];

/** The font size of the caption on screen. The browser draws it where only its DevTools can look. */
export async function captionSize(page: Page): Promise<string | undefined> {
  const tools = await page.context().newCDPSession(page);
  const { root } = await tools.send('DOM.getDocument', { depth: -1, pierce: true });
  const cue = within(root).find(({ attributes }) => attributes?.includes('cue'));
  if (!cue) return undefined;
  await tools.send('CSS.enable');
  const { computedStyle } = await tools.send('CSS.getComputedStyleForNode', { nodeId: cue.nodeId });
  return computedStyle.find(({ name }) => name === 'font-size')?.value;
}
