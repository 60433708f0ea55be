'use client';

import { useMemo, type ReactNode } from 'react';
import { useHost } from './frame/host';
import { ProvidedContext } from './frame/provided';
import { useNewPlayer } from './frame/use-new-player';
import { HooksContext } from './hooks';
import type { PlayerProps } from './props';

export interface CyberProviderProps extends PlayerProps {
  children?: ReactNode;
}

/**
 * Gives its settings to every component inside it, receives all their callbacks, and serves the hooks.
 * It draws nothing, and fetches nothing until a component or a hook needs it.
 *
 * @example
 * <CyberProvider server="https://training.example.com" tokenUrl="/training-token">
 *   <CyberProgress course="cybershield-basics" />
 *   <CyberCourse course="cybershield-basics" />
 * </CyberProvider>
 */
export function CyberProvider({ children, ...props }: CyberProviderProps) {
  const { server, tokenUrl, getToken, org, backend, theme, strings } = props;
  const host = useHost(props);
  const { visit, refusal } = useNewPlayer(props);
  const provided = useMemo(
    () => ({ server, theme, strings, host, access: { tokenUrl, getToken, org, backend } }),
    [server, theme, strings, host, tokenUrl, getToken, org, backend],
  );
  return (
    <ProvidedContext.Provider value={provided}>
      <HooksContext.Provider value={{ player: visit?.player, refusal }}>
        {children}
      </HooksContext.Provider>
    </ProvidedContext.Provider>
  );
}
