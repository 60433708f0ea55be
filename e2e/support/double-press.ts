import { expect, type Locator } from '@playwright/test';

/**
 * Presses a button twice before the page can be drawn again, and checks that one request is sent.
 * `outcome` waits for what the press leads to.
 */
export async function pressTwice(button: Locator, outcome: () => Promise<void>): Promise<void> {
  const sent: string[] = [];
  button.page().on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
  await button.evaluate((element: HTMLElement) => {
    element.click();
    element.click();
  });
  await outcome();
  expect(sent).toHaveLength(1);
}
