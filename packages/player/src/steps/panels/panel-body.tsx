import { Check } from 'lucide';
import type { ReactNode } from 'react';
import { useTranslate } from '../../frame/context';
import { Blocks } from '../../lesson/blocks';
import { Illustrated } from '../../lesson/illustrated';
import { WIDGET_STRINGS } from '../../strings/widget-strings';
import { Button } from '../../ui/button';
import type { Panel } from './use-panels';

interface Props {
  panel: Panel;
  /** False where the panel's own button already shows the illustration. */
  illustrated?: boolean;
  children?: ReactNode;
}

export function PanelBody({ panel: { item, confirm }, illustrated = true, children }: Props) {
  const t = useTranslate(WIDGET_STRINGS);
  return (
    <Illustrated name={illustrated ? item.illustration : undefined}>
      {children}
      <Blocks blocks={item.body} />
      {confirm && (
        <div className="cy-panel-confirm">
          <Button kind="primary" icon={Check} onClick={confirm}>
            {t('confirmSection')}
          </Button>
        </div>
      )}
    </Illustrated>
  );
}
