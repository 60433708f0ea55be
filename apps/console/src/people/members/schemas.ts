import { nameField } from '@cybershield/core';
import { z } from 'zod';

export const nameSchema = nameField('Name must be at least 2 characters');

/** Where someone sits in their organisation. */
export const placeSchema = z.object({
  role: z.enum(['employee', 'manager', 'viewer', 'admin'], 'Please select a role.'),
  department: z.string().max(100, 'Use at most 100 characters'),
  managerId: z.string().nullable(),
});
