import { CyberShieldError } from '@cybershield/sdk';

export const DISABLED = 'is disabled in demo mode';
export const DISABLED_TEXT = 'This action is not available while using the demo.';

/** The refusal of something that the demo cannot even pretend to do. */
export const disabled = (action: string) =>
  new CyberShieldError({ code: 'DEMO_MODE', status: 403, message: `${action} ${DISABLED}` });
