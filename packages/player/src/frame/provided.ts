import { createContext, useContext } from 'react';
import type { ComponentProps, PlayerProps } from '../props';
import type { Host } from './host';

type AccessProps = Pick<PlayerProps, 'tokenUrl' | 'getToken' | 'org' | 'backend'>;

/** What a `CyberProvider` hands to the components inside it. */
export interface Provided extends Pick<PlayerProps, 'server' | 'theme' | 'strings'> {
  access: AccessProps;
  host: Host;
}

export const ProvidedContext = createContext<Provided | null>(null);

/** A component's props over its provider's. One that names its own way to a token takes no other. */
export function useProvided(own: ComponentProps): { props: ComponentProps; provider?: Host } {
  const provided = useContext(ProvidedContext);
  if (!provided) return { props: own };
  const hasOwnAccess = own.tokenUrl || own.getToken || own.org || own.backend;
  const props = {
    ...own,
    ...(!hasOwnAccess && provided.access),
    server: own.server ?? provided.server,
    theme: own.theme ?? provided.theme,
    strings: { ...provided.strings, ...own.strings },
  };
  return { props, provider: provided.host };
}
