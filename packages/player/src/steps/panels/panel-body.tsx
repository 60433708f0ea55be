import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWidgetStrings } from '../../strings/use-widget-strings';
import { Blocks } from '../../lesson/blocks';
import { Illustrated } from '../../lesson/illustrated';
import { Button } from '../../ui/button';
import type { Panel } from './use-panels';

interface Props {
  panel: Panel;
  /** False where the panel's own button already shows the illustration. */
  illustrated?: boolean;
  children?: ReactNode;
}

export function PanelBody({ panel: { item, confirm }, illustrated = true, children }: Props) {
  const t = useWidgetStrings();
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
