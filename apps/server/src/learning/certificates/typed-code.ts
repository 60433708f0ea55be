/**
 * A verification token is base64url, which is hard to copy from paper. Its first 90 bits are printed in
 * Crockford's base32 instead, which ignores case and has no letters that look alike.
 */
const BASE32 = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

function convert(text: string, from: string, to: string): string {
  const bitsOf = (digit: string) =>
    from.indexOf(digit).toString(2).padStart(Math.log2(from.length), '0');
  const bits = [...text].map(bitsOf).join('');
  return bits.replace(new RegExp(`.{${Math.log2(to.length)}}`, 'g'), (digit) =>
    to.charAt(parseInt(digit, 2)),
  );
}

/** A verification address with its token as a code, such as 7K2M9Q-XT4B0D-H8RW3N. */
export const typedAddress = (verifyUrl: string): string =>
  verifyUrl.replace(/(?<=\/)[\w-]{22}$/, (token) =>
    convert(token.slice(0, 15), BASE64, BASE32).replace(/.{6}(?!$)/g, '$&-'),
  );

/** How the token of a typed code begins, or undefined if this is no code. */
export function tokenStartOf(typed: string): string | undefined {
  const code = typed.toUpperCase().replace(/[-\s]/g, '').replaceAll('O', '0').replace(/[IL]/g, '1');
  return /^[\dA-TV-Z]{18}$/.test(code) ? convert(code, BASE32, BASE64) : undefined;
}
