import { ArrowLeft } from 'lucide';
import { Header } from '../course/header';
import { usePlayer, useTranslate } from '../frame/context';
import { useArrivalFocus } from '../frame/use-focus';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { useStyles } from '../styles/use-styles';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import { Loading } from '../ui/loading';
import { Questions } from './questions';
import css from './refresher.css?inline';
import { useRefresher } from './use-refresher';

/** Covers the current screen, and returns to it afterwards. */
export function RefresherView() {
  useStyles(css);
  const t = useTranslate(WIDGET_STRINGS);
  const { store } = usePlayer();
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const { refresher, ...answering } = useRefresher();
  const leave = () => store.setState({ isRefreshing: false, focusWanted: true });
  const isUnfinished = refresher && refresher.feedback.length < refresher.questions.length;

  return (
    <>
      <Header title={t('refresherTitle')} text={t('refresherText')} headingRef={heading}>
        {isUnfinished && (
          <button type="button" className="cy-header-back" onClick={leave}>
            <Icon of={ArrowLeft} />
            {t('refresherLater')}
          </button>
        )}
      </Header>
      <div className="cy-stage" part="refresher">
        {refresher && <Questions {...answering} refresher={refresher} onLeave={leave} />}
        {refresher === undefined && <Loading label="loadingContent" />}
        {refresher === null && (
          <div className="cy-centred" part="empty">
            <p role="status">{t('refresherNone')}</p>
            <Button kind="primary" onClick={leave}>
              {t('refresherBack')}
            </Button>
          </div>
        )}
      </div>
    </>
  );
}
