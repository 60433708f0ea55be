/** `user` is an account that belongs to no organisation. */
export const ROLES = ['user', 'employee', 'manager', 'viewer', 'admin', 'quinl'] as const;
export type Role = (typeof ROLES)[number];

/** Whether a role reads its whole organisation's records, where a manager reads only their own people's. */
export const seesEveryone = (role: Role): boolean => role === 'admin' || role === 'viewer';

export const needsMfa = (role: Role): boolean => seesEveryone(role) || role === 'quinl';

/** What a session must do before it may do anything else, in the order that they come. */
export const SIGN_IN_STEPS = ['verify-mfa', 'consent', 'reset-password', 'enrol-mfa'] as const;
export type SignInStep = (typeof SIGN_IN_STEPS)[number];

export function pendingStep(facts: {
  role: Role;
  isEnrolled: boolean;
  hasGivenCode: boolean;
  hasConsented: boolean;
  mustResetPassword: boolean;
}): SignInStep | null {
  if (facts.isEnrolled && !facts.hasGivenCode) return 'verify-mfa';
  if (!facts.hasConsented) return 'consent';
  if (facts.mustResetPassword) return 'reset-password';
  return needsMfa(facts.role) && !facts.isEnrolled ? 'enrol-mfa' : null;
}
