import { ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import { useWidgetStrings } from '../../strings/use-widget-strings';
import { useFocusOnChange } from '../../frame/use-focus';
import { Blocks } from '../../lesson/blocks';
import { StepFooter } from '../../lesson/step-footer';
import { Callout } from '../../ui/callout';
import { Paragraph } from '../../ui/prose';
import type { StepProps } from '../step-props';
import { PretendBrowser, type PopupOutcome } from './pretend-browser';

export function PopupStep(props: StepProps<'popup'>) {
  const { step } = props;
  const t = useWidgetStrings();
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
        gate={outcome === null && 'gatePopup'}
        previous={outcome !== null && (() => setOutcome(null))}
      />
    </>
  );
}
