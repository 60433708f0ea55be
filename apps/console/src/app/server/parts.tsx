import type { Brand } from '@cybershield/core';
import { brandCss } from '@cybershield/ui';

/** In the document itself, so that the first paint is in the brand. It holds no free text. */
export const BrandStyle = ({ brand }: { brand: Brand | null }) => (
  <style id="brand-style" dangerouslySetInnerHTML={{ __html: brandCss(brand) }} />
);

export const Files = ({ script, imports, styles, font }: ClientFiles) => (
  <>
    <link rel="preload" as="font" type="font/woff2" href={font} crossOrigin="" />
    {styles.map((href) => (
      <link key={href} rel="stylesheet" href={href} />
    ))}
    {imports.map((href) => (
      <link key={href} rel="modulepreload" href={href} />
    ))}
    <script type="module" src={script} />
  </>
);

/** With no "<" in it, nobody's text can end the script element. */
export function Data({ id, value }: { id: string; value: object }) {
  const json = JSON.stringify(value).replaceAll('<', '\\u003c');
  return <script id={id} type="application/json" dangerouslySetInnerHTML={{ __html: json }} />;
}
