import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test, type Frame, type Page } from '@playwright/test';
import type Axe from 'axe-core';

const AXE = readFileSync(fileURLToPath(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Set SCREENSHOTS to a folder to keep a picture of everything that is audited. */
const { SCREENSHOTS } = process.env;

/** In this order the page is restyled least often, and is left wide and light. */
const VIEWS = [
  [360, 'light'],
  [360, 'dark'],
  [1280, 'dark'],
  [1280, 'light'],
] as const;

async function showTheme(page: Page, theme: 'light' | 'dark') {
  await page.emulateMedia({ colorScheme: theme });
  await page.evaluate((theme) => {
    for (const element of document.querySelectorAll(':defined')) {
      if (element.localName.startsWith('cyber-')) element.setAttribute('theme', 'auto');
    }
    // Our own pages go by their switch, not by the device.
    document.querySelector('html[data-theme]')?.setAttribute('data-theme', theme);
  }, theme);
}

async function violationsIn(target: Page | Frame): Promise<string[]> {
  if (!(await target.evaluate(() => 'axe' in window))) await target.evaluate(`${AXE};null`);
  return target.evaluate(async () => {
    const axe: typeof Axe = Reflect.get(window, 'axe');
    // With `preload`, axe would fetch all media first, which some tests count.
    const { violations } = await axe.run({
      resultTypes: ['violations'],
      selectors: false,
      preload: false,
    });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}

/**
 * Checks that nothing overflows at 320 px, and runs axe: wide and light in `npm test`, and in every view in
 * `npm run test:long`. Given our frame in an LMS, it checks that instead, which has only the light theme.
 */
export async function audit(page: Page, name: string, inLms?: Frame): Promise<void> {
  const target = inLms ?? page;
  await page.setViewportSize({ width: 320, height: 720 });
  const overflow = await target.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `${name} overflows at 320 px`).toBeLessThanOrEqual(0);

  const views = SCREENSHOTS || test.info().project.name === 'long' ? VIEWS : VIEWS.slice(-1);
  for (const [width, theme] of views.filter(([, theme]) => !inLms || theme === 'light')) {
    await page.setViewportSize({ width, height: 720 });
    await showTheme(page, theme);
    expect.soft(await violationsIn(target), `${name}, ${theme}, ${width} px`).toEqual([]);
    if (!SCREENSHOTS) continue;
    // Scrolled down, a sticky header would be pictured in mid-page.
    await page.evaluate(() => scrollTo(0, 0));
    const path = `${SCREENSHOTS}/${name.replace(/\W+/g, '-')}-${theme}-${width}.png`;
    await page.screenshot({ path, fullPage: true });
  }
}
