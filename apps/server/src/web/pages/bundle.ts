import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Brand, CatalogueView, Illustration, LaunchData, Operator } from '@cybershield/core';
import type { billingOptions } from '../../billing/subscriptions/stripe';
import type { Deps } from '../../platform/deps';

export interface WebPage {
  /** The same for every address that shows this page. */
  id: string;
  isMissing: boolean;
  keepsOpener: boolean;
  /** Where to look first for whose brand it shows. Null on the operator's own pages. */
  brandFrom: 'address' | 'session' | null;
  render: (sources: {
    baseUrl: string;
    brand: Brand | null;
    operator: Operator;
    billing: ReturnType<typeof billingOptions>;
    catalogue: CatalogueView;
    illustrations: Record<string, Illustration>;
  }) => Promise<string>;
}

/** What the console's build gives the server. */
export interface WebBundle {
  publicPaths: string[];
  /** The text of the scripts that every document holds. */
  inlineScripts: string[];
  pageAt: (pathname: string) => WebPage;
  renderLaunch: (data: LaunchData) => string;
}

/** Loaded at the first page, so that commands and API-only servers never pay for it. */
export const loadBundle = ({ assetsDir }: Deps) =>
  import(pathToFileURL(join(assetsDir, 'web/render.mjs')).href) as Promise<WebBundle>;
