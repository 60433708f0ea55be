/** Signs that text has been through the wrong encoding. None is in a real name, in any script. */

/** What Windows-1252 shows for the bytes that follow the first of a letter in UTF-8. */
const FOLLOWING = String.raw`[\u0080-\u00bf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]`;

const DOUBLED = new RegExp(
  [
    // Latin letters. Other first letters are left out, since MATÚŠ and JOSÉ’S are real.
    `[ÂÃÄÅÆÈ]${FOLLOWING}|â€|á[º»]${FOLLOWING}`,
    // Other scripts, which have several in a row.
    `([Î-Û]${FOLLOWING}){2}|([à-í]${FOLLOWING}{2}){2}`,
    // The second half of à and of í is a space or invisible.
    String.raw`\p{Ll}Ã|\p{L}Ã\p{Ll}`,
    // The same mistake on a Mac, and in a Windows console.
    String.raw`√[^\d\s(]|‚Ä[ôòúù]|[├┼╨]\S|ΓÇ`,
  ].join('|'),
  'u',
);

/** UTF-8 that was read a byte at a time, as in "RenÃ©e". */
export const isDoubled = (text: string): boolean => DOUBLED.test(text);

const SYMBOL = '[¡¢£¤¥¦§¨©¬¯±²³¶¸¹¼½¾¿×÷€‚‡ˆ‰˜™]';
const SYMBOL_FOR_LETTER = new RegExp(
  String.raw`\p{L}${SYMBOL}|${SYMBOL}\p{L}|\p{L}[„†‹›•…]\p{Ll}|[\u0080-\u009f]`,
  'u',
);

/** As in "Ma³gorzata". Only for names, since a department may be "H²" or "£5m Fund". */
export const hasSymbolForLetter = (name: string): boolean => SYMBOL_FOR_LETTER.test(name);

export const SAVE_AS_UTF8 = 'Save the original as "CSV UTF-8" or XLSX';
