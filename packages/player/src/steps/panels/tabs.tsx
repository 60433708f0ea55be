import { useId, type KeyboardEvent, type RefObject } from 'react';
import { useTranslate } from '../../frame/context';
import { WIDGET_STRINGS } from '../../strings/widget-strings';
import { useStyles } from '../../styles/use-styles';
import { Disc, DiscLabel } from '../../ui/disc';
import { Prose } from '../../ui/prose';
import { PanelBody } from './panel-body';
import css from './tabs.css?inline';
import type { Panel } from './use-panels';

interface Props {
  panels: Panel[];
  label: string;
  openControl: RefObject<HTMLButtonElement | null>;
}

export function Tabs({ panels, label, openControl }: Props) {
  const t = useTranslate(WIDGET_STRINGS);
  useStyles(css);
  const id = useId();
  const shown = panels.find(({ open }) => open);

  function onKeyDown(event: KeyboardEvent<HTMLButtonElement>, from: number) {
    const usable = panels.filter(({ locked }) => !locked);
    const moves: Record<string, number> = {
      ArrowRight: (from + 1) % usable.length,
      ArrowLeft: from - 1,
      Home: 0,
      End: -1,
    };
    const move = moves[event.key];
    const target = move === undefined ? undefined : usable.at(move);
    if (!target) return;
    event.preventDefault();
    target.toggle();
    event.currentTarget.parentElement?.querySelectorAll('button')[target.number - 1]?.focus();
  }

  return (
    <div className="cy-tabs">
      <div role="tablist" aria-label={label}>
        {panels.map(({ item, number, open, seen, locked, toggle }, index) => (
          <button
            key={item.id}
            ref={open ? openControl : undefined}
            id={`${id}-${number}`}
            type="button"
            role="tab"
            part="panel-button"
            tabIndex={open || !shown ? 0 : -1}
            aria-selected={open}
            aria-controls={open ? id : undefined}
            aria-disabled={locked}
            onClick={toggle}
            onKeyDown={(event) => onKeyDown(event, index)}
          >
            <Disc number={number} done={seen} locked={locked} current={open} />
            <span>
              {item.title}
              <DiscLabel done={seen && t('reviewed')} locked={locked} />
            </span>
          </button>
        ))}
      </div>
      {shown && (
        <div
          key={shown.item.id}
          id={id}
          role="tabpanel"
          tabIndex={0}
          aria-labelledby={`${id}-${shown.number}`}
          className="cy-panel"
          part="panel"
        >
          <PanelBody panel={shown}>
            {shown.item.teaser && (
              <p className="cy-tab-teaser">
                <Prose text={shown.item.teaser} />
              </p>
            )}
          </PanelBody>
        </div>
      )}
    </div>
  );
}
