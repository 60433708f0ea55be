import { Lock } from 'lucide';
import { fault, toProblem } from '../errors/problem';
import { usePlayer, useTranslate } from '../frame/context';
import { useReport } from '../frame/use-new-player';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { Explained } from './widget';

/** Shown in place of a course or module that free access does not open. */
export function Locked({ id }: { id: string }) {
  const t = useTranslate(WIDGET_STRINGS);
  useReport(
    usePlayer().emit,
    toProblem(fault('SIGN_IN_REQUIRED', `"${id}" needs a learner token.`)),
  );
  return (
    <Explained icon={Lock} title={t('signInTitle')}>
      <p>{t('signInText')}</p>
    </Explained>
  );
}
