import type { Tell } from '@cybershield/core';
import { createContext, useContext } from 'react';
import { useTranslate } from '../frame/context';
import { markTells } from './mark-tells';
import { toneOf } from './tone';

/** The tells of the message being drawn. There are none until its question has been answered. */
export const TellsContext = createContext<Tell[]>([]);

/** A piece of a message, with each tell in it highlighted and numbered. */
export function Marked({ text }: { text: string }) {
  const t = useTranslate();
  const tells = useContext(TellsContext);
  return markTells(text, tells).map((segment, key) => {
    const [first] = segment.tells;
    if (first === undefined) return segment.text;
    return (
      <mark key={key} className="cy-mark" data-tone={toneOf(tells[first])}>
        {segment.tells.map((index) => (
          <span
            key={index}
            className="cy-mark-number"
            data-tone={toneOf(tells[index])}
            role="img"
            aria-label={t('indicator', { number: index + 1 })}
          >
            {index + 1}
          </span>
        ))}
        {segment.text}
      </mark>
    );
  });
}
