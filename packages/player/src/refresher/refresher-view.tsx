import { ArrowLeft } from 'lucide-react';
import courseCss from '../course/course.css?inline';
import { Header } from '../course/header';
import { usePlayer } from '../frame/context';
import { useArrivalFocus } from '../frame/use-focus';
import lessonCss from '../lesson/lesson.css?inline';
import { useWidgetStrings } from '../strings/use-widget-strings';
import { useStyles } from '../styles/use-styles';
import { Button } from '../ui/button';
import { Loading } from '../ui/loading';
import { Questions } from './questions';
import css from './refresher.css?inline';
import { useRefresher } from './use-refresher';

/** Covers the current screen, and returns to it afterwards. */
export function RefresherView() {
  useStyles(courseCss);
  useStyles(lessonCss);
  useStyles(css);
  const t = useWidgetStrings();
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
            <ArrowLeft />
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
