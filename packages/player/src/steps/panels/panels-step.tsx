import { useEffect } from 'react';
import { usePlayer, useTranslate } from '../../frame/context';
import { useFocusOnChange } from '../../frame/use-focus';
import { StepFooter } from '../../lesson/step-footer';
import { WIDGET_STRINGS } from '../../strings/widget-strings';
import { useStyles } from '../../styles/use-styles';
import { Pips } from '../pips';
import type { StepProps } from '../step-props';
import { Disclosures } from './disclosures';
import css from './panels.css?inline';
import { Tabs } from './tabs';
import { usePanels } from './use-panels';

export function PanelsStep(props: StepProps<'panels'>) {
  useStyles(css);
  const { step } = props;
  const t = useTranslate(WIDGET_STRINGS);
  const player = usePlayer();
  const { panels, openId, confirmations, tally, allSeen } = usePanels(step);
  const openControl = useFocusOnChange<HTMLButtonElement>(confirmations);

  // One tab is open from the start, and counts without a press.
  useEffect(() => {
    if (openId && !step.confirm) player.reveal(step.id, openId);
  }, [player, step.id, step.confirm, openId]);

  return (
    <>
      <div className="cy-stack">
        <Pips label={t('sectionsReviewed', tally)} total={tally.total} filled={tally.done} />
        {step.layout === 'tabs' ? (
          <Tabs panels={panels} label={step.title} openControl={openControl} />
        ) : (
          <Disclosures panels={panels} layout={step.layout} openControl={openControl} />
        )}
      </div>
      <StepFooter {...props} gate={!allSeen && t('gateReview')} />
    </>
  );
}
