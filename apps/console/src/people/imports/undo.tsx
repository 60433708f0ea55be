import { IMPORT_LIMITS } from '@cybershield/core';
import { Button, Card, Checkbox, ConfirmDialog, toast } from '@cybershield/ui';
import { useState } from 'react';
import type { Schemas } from '../../kit/api/types';
import { messageOf } from '../../kit/api/errors';
import { Loaded } from '../../kit/api/loaded';
import { useAction, useGet } from '../../kit/api/queries';
import { countPeople, formatNumber } from '../../kit/dashboard/count';
import { formatTime } from '../../kit/dashboard/dates';
import { FirstFew } from '../../kit/dashboard/first-few';
import { undoDeactivations, undoImport } from './calls';

type Undoable = Schemas['UndoableImport'];

/** As "3 people added, 1 person changed". */
export const listCounts = (byVerb: Record<string, number>, format = countPeople): string =>
  Object.entries(byVerb)
    .flatMap(([verb, count]) => (count > 0 ? `${format(count)} ${verb}` : []))
    .join(', ');

const effectsOf = ({ added, changed, deactivated }: Undoable) => [
  added > 0 &&
    `It deletes the ${countPeople(added)} added, apart from anyone who has since signed in, learned or been changed.`,
  changed > 0 &&
    `It puts back the details, manager, groups and time away of ${countPeople(changed)}, apart from what has changed since.`,
  deactivated > 0 &&
    `It reactivates ${countPeople(deactivated)}, who take their seats again with the same sign-in, team and due dates.`,
];

function UndoDialog({
  of,
  onClose,
  onUndone,
}: {
  of: Undoable;
  onClose: () => void;
  onUndone?: () => void;
}) {
  const [onlyReactivates, setOnlyReactivates] = useState(false);
  const undo = useAction(async () => {
    const done = await (onlyReactivates ? undoDeactivations : undoImport)(of.id);
    toast.success(listCounts(done) || 'Nothing was left to undo');
    onUndone?.();
  });
  const undone = onlyReactivates ? { ...of, added: 0, changed: 0 } : of;
  return (
    <ConfirmDialog
      open
      danger={undone.added > 0}
      title={`Undo the import of ${formatTime(of.importedAt)}?`}
      description={effectsOf(undone).filter(Boolean).join(' ')}
      confirmLabel={onlyReactivates ? 'Reactivate' : 'Undo the import'}
      busy={undo.isPending}
      error={undo.error ? messageOf(undo.error) : undefined}
      onConfirm={() => undo.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      {of.deactivated > 0 && of.added + of.changed > 0 && (
        <Checkbox
          label="Only reactivate, and keep what it added and changed"
          checked={onlyReactivates}
          onChange={({ target }) => setOnlyReactivates(target.checked)}
        />
      )}
    </ConfirmDialog>
  );
}

/** Recent imports, each of which can be undone. */
export function RecentImports({ onUndone }: { onUndone?: () => void }) {
  const query = useGet('/api/v1/member-imports/undoable');
  const [asking, setAsking] = useState<Undoable>();
  function item(each: Undoable) {
    const { id, importedAt, added, changed, deactivated } = each;
    return (
      <li key={id} className="flex items-center justify-between gap-3 py-2.5 text-sm">
        <p>
          <span className="block font-semibold">{formatTime(importedAt)}</span>
          <span className="text-muted">
            {listCounts({ added, changed, deactivated }, formatNumber)}
          </span>
        </p>
        <Button
          variant="secondary"
          size="sm"
          aria-label={`Undo the import of ${formatTime(importedAt)}`}
          onClick={() => setAsking(each)}
        >
          Undo
        </Button>
      </li>
    );
  }
  return (
    <>
      {(query.error ?? query.data?.imports[0]) && (
        <Card
          title="Recent imports"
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
      {asking && (
        <UndoDialog of={asking} onUndone={onUndone} onClose={() => setAsking(undefined)} />
      )}
    </>
  );
}
