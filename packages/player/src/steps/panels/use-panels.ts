import type { Item } from '@cybershield/core';
import { useState } from 'react';
import type { StepProps } from '../step-props';
import { useItems } from '../use-items';

export interface Panel {
  item: Item;
  number: number;
  open: boolean;
  seen: boolean;
  locked: boolean;
  toggle: () => void;
  /** Present while the panel waits for the learner to confirm it. */
  confirm?: () => void;
}

/** The rules that all three layouts share: what is open, what is locked and when a panel counts. */
export function usePanels(step: StepProps<'panels'>['step']) {
  const items = useItems(step);
  const { isSeen, firstUnseen, reveal } = items;
  const isTabs = step.layout === 'tabs';
  const [openId, setOpenId] = useState(() =>
    isTabs ? step.items[step.confirm ? Math.max(firstUnseen, 0) : 0]?.id : undefined,
  );
  /** Counts confirmations: each removes the focused button, so the focus must move. */
  const [confirmations, setConfirmations] = useState(0);

  const panels = step.items.map((item, index): Panel => {
    const seen = isSeen(item.id);
    const open = item.id === openId;
    const locked = step.ordered === true && !seen && index > firstUnseen;
    function toggle() {
      if (locked) return;
      setOpenId(open && !isTabs ? undefined : item.id);
      if (!step.confirm) reveal(item.id);
    }
    function confirm() {
      reveal(item.id);
      const inTurn = [...step.items.slice(index + 1), ...step.items.slice(0, index)];
      setOpenId((inTurn.find(({ id }) => !isSeen(id)) ?? item).id);
      setConfirmations(confirmations + 1);
    }
    const number = index + 1;
    return { item, number, open, seen, locked, toggle, ...(step.confirm && !seen && { confirm }) };
  });

  return { ...items, panels, openId, confirmations };
}
