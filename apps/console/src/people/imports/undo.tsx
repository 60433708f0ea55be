import { IMPORT_LIMITS } from '@cybershield/core';
import { Button, Card, ConfirmDialog } from '@cybershield/ui';
import { useState } from 'react';
import type { Schemas } from '../../kit/api/types';
import { messageOf } from '../../kit/api/errors';
import { Loaded } from '../../kit/api/loaded';
import { useAction, useGet } from '../../kit/api/queries';
import { countPeople } from '../../kit/dashboard/count';
import { FirstFew } from '../../kit/dashboard/first-few';
import { undoDeactivations } from './calls';

type Undoable = Schemas['UndoableImport'];

const TIME = new Intl.DateTimeFormat('en-GB', {
  ...{ dateStyle: 'medium', timeStyle: 'short', timeZone: 'Europe/London' },
});
const timeOf = ({ importedAt }: Undoable) => TIME.format(new Date(importedAt));

function UndoDialog({ of, onClose }: { of: Undoable; onClose: () => void }) {
  const undo = useAction(undoDeactivations, {
    success: `${countPeople(of.deactivated)} reactivated`,
  });
  return (
    <ConfirmDialog
      open
      title={`Reactivate ${countPeople(of.deactivated)}?`}
      description={`The import of ${timeOf(of)} deactivated them. They take their seats again, with the same sign-in, team and due dates. Whatever else it added or changed stays.`}
      confirmLabel="Reactivate"
      busy={undo.isPending}
      error={undo.error ? messageOf(undo.error) : undefined}
      onConfirm={() => undo.mutate(of.id, { onSuccess: onClose })}
      onClose={onClose}
    />
  );
}

/** Recent imports that deactivated people, each of which can be undone. */
export function RecentDeactivations() {
  const query = useGet('/api/v1/member-imports/undoable');
  const [asking, setAsking] = useState<Undoable>();
  const item = (each: Undoable) => (
    <li key={each.id} className="flex items-center justify-between gap-3 py-2.5 text-sm">
      <p>
        <span className="block font-semibold">{countPeople(each.deactivated)} deactivated</span>
        <span className="text-muted">{timeOf(each)}</span>
      </p>
      <Button
        variant="secondary"
        size="sm"
        aria-label={`Undo the deactivations of ${timeOf(each)}`}
        onClick={() => setAsking(each)}
      >
        Undo
      </Button>
    </li>
  );
  return (
    <>
      {(query.error ?? query.data?.imports[0]) && (
        <Card
          title="Deactivated by an import"
          description={`You can undo these for ${IMPORT_LIMITS.undoDays} days.`}
        >
          <Loaded query={query} failure="Failed to load recent imports">
            {({ imports }) => (
              <FirstFew of={imports} most={3}>
                {(shown) => <ul className="-my-2.5 divide-y">{shown.map(item)}</ul>}
              </FirstFew>
            )}
          </Loaded>
        </Card>
      )}
      {asking && <UndoDialog of={asking} onClose={() => setAsking(undefined)} />}
    </>
  );
}
