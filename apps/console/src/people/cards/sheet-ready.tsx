import { countOf } from '@cybershield/core';
import { Alert, Button } from '@cybershield/ui';
import type { Schemas } from '../../kit/api/types';
import { saveSheet } from './use-printing';

export function SheetReady({ sheet }: { sheet: Schemas['CardSheet'] }) {
  const again = (
    <Button variant="secondary" size="sm" onClick={() => saveSheet(sheet)}>
      Download again
    </Button>
  );
  return (
    <Alert tone="success" title={`${countOf(sheet.count, 'card')} ready to print`} actions={again}>
      Print the file at actual size, give each card only to its owner, then delete the file. The
      codes cannot be shown again once you leave this page.
    </Alert>
  );
}
