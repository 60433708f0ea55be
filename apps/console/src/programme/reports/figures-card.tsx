import { Card, Switch } from '@cybershield/ui';
import { useState, type ReactNode } from 'react';

interface Props {
  title: string;
  description: string;
  actions: ReactNode;
  /** Whether there is anything to draw. */
  hasFigures: boolean;
  children: (asTable: boolean) => ReactNode;
}

/** A chart that can be read as a table instead. */
export function FiguresCard({ hasFigures, children, ...card }: Props) {
  const [asTable, setAsTable] = useState(false);
  return (
    <Card {...card} actions={hasFigures && card.actions}>
      {children(asTable)}
      {hasFigures && (
        <Switch
          label="Show as a table"
          className="mt-3 ml-auto w-fit"
          checked={asTable}
          onChange={() => setAsTable(!asTable)}
        />
      )}
    </Card>
  );
}
