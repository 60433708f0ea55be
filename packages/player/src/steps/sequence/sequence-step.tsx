import type { Item } from '@cybershield/core';
import { ListChecks } from 'lucide';
import { useEffect } from 'react';
import { usePlayer, useTranslate } from '../../frame/context';
import { useFocusOnChange } from '../../frame/use-focus';
import { Blocks } from '../../lesson/blocks';
import { StepFooter } from '../../lesson/step-footer';
import { WIDGET_STRINGS } from '../../strings/widget-strings';
import { useStyles } from '../../styles/use-styles';
import { Callout } from '../../ui/callout';
import { Disc } from '../../ui/disc';
import { ItemCard } from '../item-card';
import { Pips } from '../pips';
import type { StepProps } from '../step-props';
import { useItems } from '../use-items';
import { usePager } from '../use-pager';
import css from './sequence.css?inline';

interface TimelineProps {
  items: Item[];
  index: number;
  /** The position of the furthest stage that has been read. */
  reached: number;
  go: (index: number) => void;
}

/** The stages of a story. Those still to come keep their titles back. */
function Timeline({ items, index, reached, go }: TimelineProps) {
  const t = useTranslate(WIDGET_STRINGS);
  return (
    <ol className="cy-timeline" aria-label={t('timeline')}>
      {items.map(({ id, title }, at) => (
        <li key={id} data-reached={at <= reached}>
          {at <= reached ? (
            <button type="button" aria-current={at === index && 'step'} onClick={() => go(at)}>
              <Disc number={at + 1} current={at === index} />
              <span className="cy-timeline-title">{title}</span>
            </button>
          ) : (
            <span>
              <Disc number={at + 1} />
              <span className="cy-hidden">{t('locked')}</span>
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}

export function SequenceStep(props: StepProps<'sequence'>) {
  useStyles(css);
  const { step, lesson } = props;
  const t = useTranslate(WIDGET_STRINGS);
  const player = usePlayer();
  const { firstUnseen, allSeen } = useItems(step);
  const reached = (allSeen ? step.items.length : firstUnseen) - 1;
  const pager = usePager(step.items, lesson.state.stepsDone.includes(step.id) ? 0 : reached);
  const { entry: item, index, place } = pager;
  const card = useFocusOnChange<HTMLDivElement>(index);

  const itemId = item?.id;
  useEffect(() => {
    if (itemId) player.reveal(step.id, itemId);
  }, [player, step.id, itemId]);
  if (!item) return null;

  const isStory = step.layout === 'story';
  const label = t(isStory ? 'stageOf' : 'cardOf', place);
  return (
    <>
      <div className={isStory ? 'cy-story' : undefined}>
        {isStory && <Timeline items={step.items} index={index} reached={reached} go={pager.go} />}
        <div ref={card} tabIndex={-1} role="group" aria-label={label} className="cy-stack">
          {!isStory && <Pips label={label} total={place.total} filled={place.number} />}
          <ItemCard key={item.id} item={item} eyebrow={isStory ? label : undefined}>
            <Blocks blocks={item.body} />
          </ItemCard>
          {pager.isLast && step.summary && (
            <Callout tone="accent" icon={ListChecks} title={t('summary')}>
              <Blocks blocks={step.summary} />
            </Callout>
          )}
        </div>
      </div>
      <StepFooter {...props} {...pager.moves} />
    </>
  );
}
