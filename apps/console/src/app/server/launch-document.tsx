import type { LaunchData } from '@cybershield/core';
import { brandIcon } from '@cybershield/ui';
import { renderToStaticMarkup } from 'react-dom/server';
import { BrandStyle, Data, Files } from './parts';

/** The page that ends an LTI launch. */
export const renderLaunch = (data: LaunchData): string =>
  `<!doctype html>${renderToStaticMarkup(
    <html lang="en-GB" data-theme="light">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>{data.view === 'picker' ? 'Choose training' : data.title}</title>
        {/* Otherwise a window of its own would show our icon. */}
        <link rel="icon" href={data.brand ? brandIcon(data.brand) : 'data:,'} />
        <BrandStyle brand={data.brand} />
        <Files {...CLIENT_FILES.launch} />
      </head>
      <body>
        <div id="root" />
        <Data id="launch-data" value={data} />
      </body>
    </html>,
  )}`;
