import { useState } from 'react';
import { useTranslate } from '../../frame/context';
import { useFocusOnChange } from '../../frame/use-focus';
import { StepFooter } from '../../lesson/step-footer';
import { CARD_STRINGS } from '../../strings/card-strings';
import { useStyles } from '../../styles/use-styles';
import { Pips } from '../pips';
import type { StepProps } from '../step-props';
import { useItems } from '../use-items';
import { usePager } from '../use-pager';
import css from './cards.css?inline';
import { FlipCard } from './flip-card';

function useFlips({ step }: StepProps<'cards'>) {
  const items = useItems(step);
  const [faceUp, setFaceUp] = useState<Record<string, boolean>>({});
  const cardProps = (id: string) => ({
    seen: items.isSeen(id),
    flipped: faceUp[id] === true,
    onFlip: () => {
      items.reveal(id);
      setFaceUp({ ...faceUp, [id]: !faceUp[id] });
    },
  });
  return { ...items, cardProps };
}

function Grid(props: StepProps<'cards'>) {
  const t = useTranslate(CARD_STRINGS);
  const { items } = props.step;
  const { cardProps, tally, allSeen } = useFlips(props);
  return (
    <>
      <div className="cy-stack">
        <Pips label={t('cardsFlipped', tally)} total={tally.total} filled={tally.done} />
        <div className="cy-cards" data-threes={items.length % 3 === 0}>
          {items.map((item) => (
            <FlipCard key={item.id} item={item} {...cardProps(item.id)} />
          ))}
        </div>
      </div>
      <StepFooter {...props} gate={!allSeen && t('gateCards')} />
    </>
  );
}

function Deck(props: StepProps<'cards'>) {
  const t = useTranslate(CARD_STRINGS);
  const { cardProps, firstUnseen } = useFlips(props);
  const { entry: item, index, place, moves } = usePager(props.step.items, firstUnseen);
  const deck = useFocusOnChange<HTMLDivElement>(index);
  if (!item) return null;

  const card = cardProps(item.id);
  const label = t('cardOf', place);
  return (
    <>
      <div ref={deck} tabIndex={-1} role="group" aria-label={label} className="cy-stack">
        <Pips label={label} total={place.total} filled={place.number} />
        <div className="cy-deck" data-more={place.number < place.total}>
          <FlipCard key={item.id} item={item} {...card} large />
        </div>
      </div>
      <StepFooter
        {...props}
        {...moves}
        next={card.seen ? moves.next : { label: t('flipCard'), go: card.onFlip }}
      />
    </>
  );
}

export function CardsStep(props: StepProps<'cards'>) {
  useStyles(css);
  return props.step.layout === 'grid' ? <Grid {...props} /> : <Deck {...props} />;
}
