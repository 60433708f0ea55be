import { expect, type FrameLocator } from '@playwright/test';
import { FINCH } from '../../apps/server/test/support/brand';

/** Checks that the Basics course in an LMS's frame has Finch's logo, colour and name, and not ours. */
export async function expectFinch(frame: FrameLocator): Promise<void> {
  const band = frame.locator('[part=header]');
  await expect(band).toContainText(`${FINCH.productName} Basics`);
  await expect(band).toHaveCSS('background-color', 'rgb(253, 235, 138)');
  await expect(frame.getByAltText(FINCH.productName)).not.toHaveJSProperty('naturalWidth', 0);
  await expect(frame.getByText(/cybershield/i)).toHaveCount(0);
}
