import { useTranslate } from '../../frame/context';
import { useFocusOnChange } from '../../frame/use-focus';
import { StepFooter } from '../../lesson/step-footer';
import { WIDGET_STRINGS } from '../../strings/widget-strings';
import { useStyles } from '../../styles/use-styles';
import { Pips } from '../pips';
import type { StepProps } from '../step-props';
import { useItems } from '../use-items';
import { usePager } from '../use-pager';
import css from './audio.css?inline';
import { Scenario } from './scenario';

export function AudioStep(props: StepProps<'audio'>) {
  useStyles(css);
  const t = useTranslate(WIDGET_STRINGS);
  const { firstUnseen, isSeen, reveal } = useItems(props.step);
  const { entry: item, index, place, moves } = usePager(props.step.items, firstUnseen);
  const scenario = useFocusOnChange<HTMLDivElement>(index);
  if (!item) return null;

  const label = t('scenarioOf', place);
  const heard = isSeen(item.id);
  return (
    <>
      <div ref={scenario} tabIndex={-1} role="group" aria-label={label} className="cy-stack">
        <Pips label={label} total={place.total} filled={place.number} />
        <Scenario key={item.id} item={item} heard={heard} onHeard={() => reveal(item.id)} />
      </div>
      <StepFooter {...props} {...moves} gate={!heard && t('gateAudio')} />
    </>
  );
}
