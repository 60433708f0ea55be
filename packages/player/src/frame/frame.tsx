import { useImperativeHandle, useState, type ReactNode } from 'react';
import { BrandContext, brandStyle, useBrandOf } from '../brand/use-brand';
import { Alerts } from '../course/notices';
import { ProblemView } from '../errors/problem-view';
import type { ComponentProps } from '../props';
import { BASE_CSS } from '../styles/base-css';
import { adoptStyles } from '../styles/use-styles';
import { themeFaultOf } from './check-props';
import { PlayerContext, PopUpContext, RootContext, StringsContext } from './context';
import { ignoreDoubleTaps } from './double-tap';
import { ErrorBoundary } from './error-boundary';
import { Account } from './gate';
import { useProvided } from './provided';
import { useDark } from './use-dark';
import { useNewPlayer, useReport } from './use-new-player';

/** What wraps every player component: its store, wording, theme, styles and error boundary. */
export function Frame(given: ComponentProps & { children: ReactNode }) {
  const { children, className, style, actionsRef, ...own } = given;
  const { props, provider } = useProvided(own);
  const { visit, emit, refusal } = useNewPlayer(props, provider);
  const found = useBrandOf(visit?.player);
  const brand = props.brand ?? found;
  const dark = useDark(props.theme);
  useReport(emit, refusal);
  useReport(emit, refusal?.code === 'KEY_EXPOSED' ? undefined : themeFaultOf(props));

  // Nothing is drawn until the styles are in, which also keeps a server's render to one empty box.
  const [root, setRoot] = useState<HTMLElement | null>(null);
  const [mount] = useState(() => (element: HTMLElement | null) => {
    if (!element) return;
    adoptStyles(element, BASE_CSS);
    ignoreDoubleTaps(element);
    setRoot(element);
  });

  useImperativeHandle(
    actionsRef,
    () => ({
      pause: () =>
        root?.querySelectorAll<HTMLMediaElement>('video,audio').forEach((media) => media.pause()),
      signOut: async () => visit?.session?.signOut(),
    }),
    [root, visit],
  );

  return (
    <div className={className ? `cy-frame ${className}` : 'cy-frame'} style={style}>
      <div
        ref={mount}
        className="cy-root"
        part="player"
        data-theme={dark ? 'dark' : 'light'}
        data-brand={brand ? 'own' : brand === null ? 'none' : 'unknown'}
        style={brandStyle(brand, dark)}
        lang="en-GB"
      >
        <RootContext.Provider value={root}>
          <StringsContext.Provider value={props.strings}>
            {root && refusal && (
              <ProblemView problem={{ code: refusal.code, learner: 'errorSetup' }} />
            )}
            {root && visit && (
              // The key sees to it that nothing of the last person's stays on screen.
              <PlayerContext.Provider key={visit.number} value={visit.player}>
                <PopUpContext.Provider value={visit.popUp}>
                  <ErrorBoundary onError={visit.player.report}>
                    <BrandContext.Provider value={brand}>
                      <Account />
                      {children}
                      <Alerts />
                    </BrandContext.Provider>
                  </ErrorBoundary>
                </PopUpContext.Provider>
              </PlayerContext.Provider>
            )}
          </StringsContext.Provider>
        </RootContext.Provider>
      </div>
    </div>
  );
}
