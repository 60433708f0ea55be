export const BILLING_CYCLES = ['yearly', 'twoyear'] as const;
export type BillingCycle = (typeof BILLING_CYCLES)[number];

export const CYCLE_TERMS = {
  yearly: { years: 1, discountPercent: 0 },
  twoyear: { years: 2, discountPercent: 20 },
} as const satisfies Record<BillingCycle, object>;
