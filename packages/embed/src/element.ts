import type { PlayerActions, PlayerProps, Theme } from '@cybershield/player';

/** The attributes that every element has. */
export interface CommonAttributes {
  /** A route on your site that answers a POST with `{ token }`. */
  'token-url'?: string;
  /** Your organisation's id. Without `token-url` or `getToken`, people log in through a pop-up. */
  org?: string;
  /** The training server's origin. It defaults to the script's, and is required when bundled. */
  server?: string;
  /** `light` unless set. `auto` follows the device. */
  theme?: Theme;
}

/** The properties that have no attribute, so that a token can never land in the page. */
export interface CommonProperties {
  /** Gives a learner token, and is called again when it expires. It wins over `token-url`. */
  getToken?: PlayerProps['getToken'];
  /** Replacements for the element's own wording. */
  strings?: PlayerProps['strings'];
}

type CamelCase<Name> = Name extends `${infer Head}-${infer Tail}`
  ? `${Head}${Capitalize<Tail>}`
  : Name;

/** An element on which each attribute is also a property, named in camel case. */
export type CyberElement<Attributes> = HTMLElement &
  PlayerActions &
  CommonProperties & { [Name in keyof Attributes as CamelCase<Name>]: Attributes[Name] };

/** How each attribute is read. The compiler holds this to the element's declared attributes. */
export type Readers<Attributes> = Record<
  Exclude<keyof Attributes, keyof CommonAttributes>,
  'text' | 'flag'
>;
