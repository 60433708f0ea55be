import { ChevronDown } from 'lucide';
import { Fragment, useEffect, useId, useRef, type RefObject } from 'react';
import { useTranslate } from '../../frame/context';
import { WIDGET_STRINGS } from '../../strings/widget-strings';
import { LessonArt } from '../../ui/art';
import { Disc, DiscLabel } from '../../ui/disc';
import { Icon } from '../../ui/icon';
import { Prose } from '../../ui/prose';
import { PanelBody } from './panel-body';
import type { Panel } from './use-panels';

interface Props {
  panels: Panel[];
  layout: 'accordion' | 'tiles';
  openControl: RefObject<HTMLButtonElement | null>;
}

/** An accordion or tiles. Each panel follows its own button; tiles only lay them out in a grid. */
export function Disclosures({ panels, layout, openControl }: Props) {
  const t = useTranslate(WIDGET_STRINGS);
  const id = useId();
  const openBody = useRef<HTMLDivElement>(null);
  const openId = panels.find(({ open }) => open)?.item.id;
  const isTiles = layout === 'tiles';

  // Closing the last panel shifts the page, which can carry the new one out of sight.
  useEffect(() => {
    openBody.current?.scrollIntoView({ block: 'nearest' });
    openControl.current?.scrollIntoView({ block: 'nearest' });
  }, [openId, openControl]);

  return (
    <div className={`cy-${layout}`} data-threes={panels.length % 3 === 0 || panels.length === 5}>
      {panels.map((panel) => {
        const { item, number, open, seen, locked, toggle } = panel;
        return (
          <Fragment key={item.id}>
            <h5 className="cy-panel-heading">
              <button
                ref={open ? openControl : undefined}
                type="button"
                part="panel-button"
                aria-expanded={open}
                aria-controls={open ? id : undefined}
                aria-disabled={locked}
                onClick={toggle}
              >
                {isTiles && <LessonArt name={item.illustration} />}
                <span className="cy-panel-label">
                  <Disc number={number} done={seen} locked={locked} current={open} />
                  <span className="cy-panel-words">
                    {item.title}
                    <DiscLabel done={seen && t('reviewed')} locked={locked} />{' '}
                    {item.teaser && (
                      <small>
                        <Prose text={item.teaser} />
                      </small>
                    )}
                  </span>
                  <Icon of={ChevronDown} />
                </span>
              </button>
            </h5>
            {open && (
              <div ref={openBody} id={id} className="cy-panel" part="panel">
                <PanelBody panel={panel} illustrated={!isTiles} />
              </div>
            )}
          </Fragment>
        );
      })}
    </div>
  );
}
