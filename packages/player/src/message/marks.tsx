import type { Tell } from '@cybershield/core';
import { useTranslate } from '../frame/context';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { useStyles } from '../styles/use-styles';
import { markTells } from './mark-tells';
import css from './marks.css?inline';
import { toneOf } from './tone';

/** Text with each tell in it highlighted and numbered. */
export function Marks({ text, tells }: { text: string; tells: Tell[] }) {
  useStyles(css);
  const t = useTranslate(WIDGET_STRINGS);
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
