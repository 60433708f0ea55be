import { hashSource } from '../../platform/http/page';

/** The Content-Security-Policy of every page of the site and the console. */
export const pagePolicy = (
  inlineScripts: string[],
  { framedBy = ["'none'"], postsAnywhere = false } = {},
): string =>
  [
    "default-src 'none'",
    `script-src 'self' ${inlineScripts.map(hashSource).join(' ')}`,
    // Radix and sonner add <style> elements, and prerendered markup has style attributes.
    "style-src 'self' 'unsafe-inline'",
    // The QR code for MFA is a data: address.
    "img-src 'self' data:",
    "font-src 'self'",
    "media-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    // The rule also covers wherever a form's target redirects, which in an LMS we cannot know.
    postsAnywhere ? 'form-action https: http:' : "form-action 'self'",
    `frame-ancestors ${framedBy.join(' ')}`,
  ].join('; ');
