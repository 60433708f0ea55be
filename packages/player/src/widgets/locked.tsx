import { Lock } from 'lucide-react';
import { fault, toProblem } from '../errors/problem';
import { usePlayer } from '../frame/context';
import { useWidgetStrings } from '../strings/use-widget-strings';
import { useReport } from '../frame/use-new-player';
import { Explained } from './widget';

/** Shown in place of a course or module that free access does not open. */
export function Locked({ id }: { id: string }) {
  const t = useWidgetStrings();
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
