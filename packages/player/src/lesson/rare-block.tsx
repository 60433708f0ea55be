import type { Block } from '@cybershield/core';
import { ChevronDown, Lightbulb, TriangleAlert } from 'lucide';
import { useTranslate } from '../frame/context';
import { CARD_STRINGS } from '../strings/card-strings';
import { useStyles } from '../styles/use-styles';
import { Callout } from '../ui/callout';
import { Icon } from '../ui/icon';
import { Paragraph } from '../ui/prose';
import css from './rare-block.css?inline';
import { listItems } from './list-items';

type Rare = Extract<
  Block,
  { numbered: unknown } | { tip: unknown } | { warning: unknown } | { details: unknown }
>;

/** The rarer blocks: numbered steps, a tip, a warning or folded details. */
export function RareBlock({ block }: { block: Rare }) {
  useStyles(css);
  const t = useTranslate(CARD_STRINGS);
  if ('numbered' in block) return <ol className="cy-list">{listItems(block.numbered)}</ol>;
  if ('tip' in block) {
    return (
      <Callout tone="accent" icon={Lightbulb} title={t('tip')}>
        <Paragraph text={block.tip} />
      </Callout>
    );
  }
  if ('warning' in block) {
    return (
      <Callout tone="warn" icon={TriangleAlert} title={t('warning')}>
        <Paragraph text={block.warning} />
      </Callout>
    );
  }
  return (
    <div className="cy-details">
      {block.details.map(({ title, text }, index) => (
        <details key={index}>
          <summary>
            {title}
            <Icon of={ChevronDown} />
          </summary>
          <Paragraph text={text} />
        </details>
      ))}
    </div>
  );
}
