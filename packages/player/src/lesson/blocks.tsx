import type { Block } from '@cybershield/core';
import { Check, ChevronDown, Lightbulb, TriangleAlert, X } from 'lucide';
import { useTranslate } from '../frame/context';
import { MessageView } from '../message/message-view';
import { CARD_STRINGS } from '../strings/card-strings';
import { useStyles } from '../styles/use-styles';
import { Callout } from '../ui/callout';
import { Icon } from '../ui/icon';
import { Paragraph, Prose } from '../ui/prose';
import css from './blocks.css?inline';

const listItems = (texts: string[]) =>
  texts.map((text, index) => (
    <li key={index}>
      <Prose text={text} />
    </li>
  ));

function BlockView({ block }: { block: Block }) {
  const t = useTranslate(CARD_STRINGS);
  if (typeof block === 'string') return <Paragraph text={block} />;
  if ('heading' in block) return <h5>{block.heading}</h5>;
  if ('list' in block) return <ul className="cy-list">{listItems(block.list)}</ul>;
  if ('numbered' in block) return <ol className="cy-list">{listItems(block.numbered)}</ol>;
  if ('message' in block) return <MessageView message={block.message} />;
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
  if ('compare' in block) {
    const { worse, better } = block.compare;
    return (
      <div className="cy-compare">
        <Callout tone="bad" icon={X} title={worse.label}>
          <Paragraph text={worse.text} />
        </Callout>
        <Callout tone="good" icon={Check} title={better.label}>
          <Paragraph text={better.text} />
        </Callout>
      </div>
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

/** The text of a page, card, panel or stage. */
export function Blocks({ blocks }: { blocks: Block[] }) {
  useStyles(css);
  return (
    <div className="cy-blocks">
      {blocks.map((block, index) => (
        <BlockView key={index} block={block} />
      ))}
    </div>
  );
}
