import type { Block } from '@cybershield/core';
import { Check, X } from 'lucide';
import { MessageView } from '../message/message-view';
import { RareBlock } from '../steps/on-demand';
import { useStyles } from '../styles/use-styles';
import { Callout } from '../ui/callout';
import { Paragraph } from '../ui/prose';
import css from './blocks.css?inline';
import { listItems } from './list-items';

function BlockView({ block }: { block: Block }) {
  if (typeof block === 'string') return <Paragraph text={block} />;
  if ('heading' in block) return <h5>{block.heading}</h5>;
  if ('list' in block) return <ul className="cy-list">{listItems(block.list)}</ul>;
  if ('message' in block) return <MessageView message={block.message} />;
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
  return <RareBlock block={block} />;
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
