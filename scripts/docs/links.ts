import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const withoutCodeBlocks = (text: string) => text.replace(/^ *```[^]*?^ *```$/gm, '');

/** The anchor that GitHub gives each heading. */
const anchorsIn = (text: string) =>
  [...withoutCodeBlocks(text).matchAll(/^#+ (.*)/gm)].map(([, heading = '']) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

/** The relative links and pictures of a Markdown page that lead to no file, or to no heading. */
export function brokenLinksIn(page: string, text = readFileSync(page, 'utf8')): string[] {
  const prose = withoutCodeBlocks(text).replace(/`[^`\n]*`/g, '');
  return [...prose.matchAll(/(?:\]\(|<img src=")([^)"]+)/g)]
    .map(([, link = '']) => link)
    .filter((link) => {
      if (URL.canParse(link)) return false;
      const [path, anchor] = link.split('#');
      const file = path && join(dirname(page), path);
      if (file && !existsSync(file)) return true;
      return !!anchor && !anchorsIn(file ? readFileSync(file, 'utf8') : text).includes(anchor);
    });
}
