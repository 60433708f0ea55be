import { productNameOf } from '@cybershield/core';
import type { SiteData } from '@cybershield/site';
import socialCard from '@cybershield/site/social-card.png';
import {
  brandIcon,
  fullTitle,
  OLD_BROWSER_SCRIPT,
  OldBrowserNotice,
  THEME_SCRIPT,
} from '@cybershield/ui';
import favicon from '@cybershield/ui/favicon.svg';
import { BrandStyle, Data, Files } from './parts';

interface DocumentProps {
  site: SiteData;
  title: string;
  /** Without it, search engines are asked to leave the page out. */
  listing?: { path: string; description: string };
  /** The application's markup. */
  html: string;
}

function Listing({ site, title, listing }: Required<Omit<DocumentProps, 'html'>>) {
  const url = site.baseUrl + listing.path;
  return (
    <>
      <meta name="description" content={listing.description} />
      <link rel="canonical" href={url} />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content="CyberShield" />
      <meta property="og:locale" content="en_GB" />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={listing.description} />
      <meta property="og:url" content={url} />
      <meta property="og:image" content={site.baseUrl + socialCard} />
      <meta property="og:image:width" content="1200" />
      <meta property="og:image:height" content="630" />
      <meta property="og:image:alt" content="CyberShield: security awareness training" />
      <meta name="twitter:card" content="summary_large_image" />
    </>
  );
}

export function Document({ site, title, listing, html }: DocumentProps) {
  return (
    <html lang="en-GB" data-theme="light">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{fullTitle(title, productNameOf(site.brand))}</title>
        {listing && !site.brand ? (
          <Listing site={site} title={title} listing={listing} />
        ) : (
          <meta name="robots" content="noindex" />
        )}
        <script dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
        <link id="icon" rel="icon" href={site.brand ? brandIcon(site.brand) : favicon} />
        <BrandStyle brand={site.brand} />
        <Files {...CLIENT_FILES.main} />
      </head>
      <body>
        <OldBrowserNotice />
        <div id="root" dangerouslySetInnerHTML={{ __html: html }} />
        <Data id="site-data" value={site} />
        <script dangerouslySetInnerHTML={{ __html: OLD_BROWSER_SCRIPT }} />
      </body>
    </html>
  );
}
