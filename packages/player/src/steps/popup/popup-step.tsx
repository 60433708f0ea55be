import { ShieldCheck } from 'lucide';
import { useState } from 'react';
import { useTranslate } from '../../frame/context';
import { useFocusOnChange } from '../../frame/use-focus';
import { Blocks } from '../../lesson/blocks';
import { StepFooter } from '../../lesson/step-footer';
import { WIDGET_STRINGS } from '../../strings/widget-strings';
import { Callout } from '../../ui/callout';
import { Paragraph } from '../../ui/prose';
import type { StepProps } from '../step-props';
import { PretendBrowser, type PopupOutcome } from './pretend-browser';

export function PopupStep(props: StepProps<'popup'>) {
  const { step } = props;
  const t = useTranslate(WIDGET_STRINGS);
  const [outcome, setOutcome] = useState<PopupOutcome | null>(null);
  const debrief = useFocusOnChange<HTMLDivElement>(outcome);

  return (
    <>
      {outcome === null ? (
        <PretendBrowser step={step} onOutcome={setOutcome} />
      ) : (
        <div ref={debrief} tabIndex={-1} className="cy-stack">
          <Callout
            tone={outcome === 'closed' ? 'good' : 'warn'}
            icon={ShieldCheck}
            title={t('popupSimulation')}
          >
            <Paragraph text={step.outcomes[outcome]} />
          </Callout>
          <Blocks blocks={step.body} />
        </div>
      )}
      <StepFooter
        {...props}
        gate={outcome === null && t('gatePopup')}
        previous={outcome !== null && (() => setOutcome(null))}
      />
    </>
  );
}
