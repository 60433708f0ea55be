import { Button } from '@cybershield/ui';
import { useState, type ReactNode } from 'react';
import { formatNumber } from './count';

interface Props<Row> {
  of: Row[];
  most: number;
  children: (shown: Row[]) => ReactNode;
}

/** The start of a list, with a button that shows the rest. */
export function FirstFew<Row>({ of: rows, most, children }: Props<Row>) {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      {children(showsAll ? rows : rows.slice(0, most))}
      {rows.length > most && (
        <Button
          variant="secondary"
          size="sm"
          className="mt-4"
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? 'Show fewer' : `Show all ${formatNumber(rows.length)}`}
        </Button>
      )}
    </>
  );
}
