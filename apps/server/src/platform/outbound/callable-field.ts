import { isStorable, NO_CONTROLS } from '@cybershield/core';
import { z } from 'zod';
import type { Deps } from '../deps';
import { ApiError } from '../http/api-error';
import { requireCallable } from './guarded-fetch';

export const PRIVATE_FIX = "The server's operator can allow a private one, in PRIVATE_ORIGINS.";

/** Refuses, as it is entered, an address that the guarded fetch would never call. */
export function requireCallableField({ settings }: Deps, field: string, address: string): void {
  try {
    requireCallable(address, settings);
  } catch (error) {
    throw new ApiError('INVALID_REQUEST', `${field}: ${(error as Error).message} ${PRIVATE_FIX}`);
  }
}

export const webAddressSchema = z
  .string('Enter the address')
  .trim()
  .max(2000, 'Use at most 2,000 characters')
  .refine(isStorable, NO_CONTROLS)
  .refine(
    (url) => /^https?:\/\/\S+$/i.test(url) && URL.canParse(url),
    'Enter a whole address, beginning with https://',
  );
