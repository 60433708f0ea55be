import { THEMES, type ErrorDetail, type PlayerProps } from '../props';
import type { Reported } from '../store/state';

export function invalidAttribute(name: string, value: unknown, wanted: string): ErrorDetail {
  const found = value ? `is ${JSON.stringify(value)}` : 'is missing';
  const message = `"${name}" ${found}. It must be ${wanted}.`;
  return { code: 'INVALID_ATTRIBUTE', message, fix: `Set ${name} to ${wanted}.` };
}

function isServer(value: string | undefined): boolean {
  try {
    return /^https?:$/.test(new URL(value ?? '').protocol);
  } catch {
    return false;
  }
}

/** Why these props must not be used at all. A key is never sent anywhere, or repeated. */
export function refusalOf(props: PlayerProps): Reported | undefined {
  const [exposed] =
    Object.entries(props).find(([, value]) => typeof value === 'string' && /cs_key_/.test(value)) ??
    [];
  if (exposed) {
    const message = `"${exposed}" holds an API key, which is now exposed to every visitor.`;
    return { code: 'KEY_EXPOSED', message };
  }
  if (props.backend || isServer(props.server)) return undefined;
  const origin = "the training server's origin, such as https://training.example.com";
  return invalidAttribute('server', props.server, origin);
}

/** A wrong theme is reported, and the light one is used. */
export const themeFaultOf = ({ theme }: PlayerProps): ErrorDetail | undefined =>
  theme && !THEMES.includes(theme)
    ? invalidAttribute('theme', theme, 'light, dark or auto')
    : undefined;
