/** The start of a file's name, which keeps these words and nothing that could escape it. */
export function stemFor(name: string): string {
  const words = name.split(/[^\p{L}\p{M}\p{N}]+/u).filter(Boolean);
  // File systems allow 255 bytes, and one character can take four.
  return [...words.join('-')].slice(0, 60).join('');
}

/** A download header for a name in any script. */
export function attachment(name: string, ending: string): string {
  const stem = stemFor(name);
  const plain = stem.normalize('NFD').replace(/[^\w-]/g, '');
  return `attachment; filename="${plain}${ending}"; filename*=UTF-8''${encodeURIComponent(stem)}${ending}`;
}
