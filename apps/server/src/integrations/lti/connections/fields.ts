import { isStorable, NO_CONTROLS, originSchema } from '@cybershield/core';
import { z } from 'zod';

const MOST_DEPLOYMENTS = 200;
const MOST_ORIGINS = 20;

const value = (missing: string) =>
  z
    .string(missing)
    .trim()
    .min(1, missing)
    .max(500, 'Use at most 500 characters')
    .refine(isStorable, NO_CONTROLS);

/** Its origin goes into a Content-Security-Policy, which a URL's host could otherwise add to. */
const isPlainHost = (address: string) => /^[\w.:[\]-]+$/.test(new URL(address).host);

export const isWebAddress = (text: string): boolean =>
  /^https?:\/\//i.test(text) && URL.canParse(text) && isPlainHost(text);

const address = value('Enter the address').refine(
  isWebAddress,
  'Enter a whole address, beginning with https://',
);

const distinct = (list: string[]) => [...new Set(list)];

/** What we must know of an LMS. */
export const platformSchema = z
  .object({
    issuer: value('Enter the issuer'),
    clientId: value('Enter the client ID'),
    deployments: z
      .array(value('Enter a deployment ID'))
      .max(MOST_DEPLOYMENTS, `Give at most ${MOST_DEPLOYMENTS} deployments`)
      .overwrite(distinct),
    authUrl: address,
    tokenUrl: address,
    keySetUrl: address,
    tokenAudience: value('Enter the audience, or leave it out')
      .optional()
      .meta({ description: 'Where it is not the token address, as in Brightspace.' }),
    origins: z
      .array(originSchema.refine(isWebAddress, 'Enter an address such as https://lms.example.com'))
      .max(MOST_ORIGINS, `Give at most ${MOST_ORIGINS} addresses`)
      .overwrite(distinct)
      .meta({ description: "Where people open the LMS, if not at the issuer's origin." }),
  })
  .meta({ id: 'LtiPlatform' });
export type Platform = z.infer<typeof platformSchema>;

/** The only pages that may frame a launch. */
export const originsOf = ({ issuer, authUrl, origins }: Platform): string[] =>
  distinct([issuer, authUrl, ...origins].filter(isWebAddress).map((url) => new URL(url).origin));
