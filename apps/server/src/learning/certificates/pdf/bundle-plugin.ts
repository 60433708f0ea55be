import { join } from 'node:path';
import type { Options } from 'tsup';

/** The esbuild plug-in that any bundle holding the certificate renderer needs. */
export const certificatePdfPlugin: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'certificate-pdf',
  setup(build) {
    // On Node, fontkit's Unicode tables are read from a file beside the code, which a bundle
    // lacks. The variant for browsers has them inline.
    build.onResolve({ filter: /^#binary-trie$/ }, ({ resolveDir }) => ({
      path: join(resolveDir, 'binaryTrie.browser.js'),
    }));
    // jspdf loads these, a megabyte of code, only to draw HTML and SVG.
    build.onResolve({ filter: /^(html2canvas|canvg|dompurify)$/ }, () => ({ external: true }));
  },
};
