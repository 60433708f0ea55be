import {
  Button,
  ConfirmDialog,
  Dialog,
  DialogActions,
  toast,
  useSingleFlight,
} from '@cybershield/ui';
import { CircleAlert, CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Schemas } from '../api/types';
import { messageOf } from '../api/errors';
import { useAction } from '../api/queries';
import { formatNumber } from './count';
import { MOST_SELECTED, SELECTION_LIMIT, type Person } from './selection';
import { sendInParts, type Outcome } from './send-in-parts';

export interface PeopleAction {
  people: Person[];
  /** `choice` is the value of the confirmation's `field`. */
  send: (ids: string[], choice: string) => Promise<Schemas['Outcomes']>;
  /** Set where it must have all its people together. Otherwise many are sent in parts. */
  inOneRequest?: boolean;
  /** The toast when it worked for everyone. */
  success: string;
  /** Beneath that toast's title, unless the server has a note. */
  detail?: string;
  /** Such as "Failed to delete user". */
  failure: string;
  /** Asks first, naming everyone affected. Anything destructive has one. */
  confirm?: {
    title: string;
    description: ReactNode;
    label: string;
    danger?: boolean;
    /** What to say if the field is left empty. */
    required?: string;
    field?: (value: string, onChange: (value: string) => void, error?: string) => ReactNode;
  };
  /** Called with those for whom it worked. */
  onDone?: (ids: string[]) => void;
}

type Sent = Pick<PeopleAction, 'people' | 'success' | 'detail' | 'failure' | 'onDone'>;

const BOX = 'max-h-60 divide-y overflow-y-auto rounded-xl border text-sm';

function Report({ people, outcomes }: { people: Person[]; outcomes: Outcome[] }) {
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
    <ul tabIndex={0} aria-label="Outcomes" className={BOX}>
      {outcomes
        .toSorted((a, b) => Number(a.ok) - Number(b.ok))
        .map(({ id, name, ok, message }) => (
          <li key={id} className="flex gap-2.5 px-3 py-2">
            {ok ? (
              <CircleCheck className="mt-0.5 size-4 text-good" />
            ) : (
              <CircleAlert className="mt-0.5 size-4 text-bad" />
            )}
            <div className="min-w-0">
              <p className="font-medium">
                {name ?? people.find((person) => person.id === id)?.name}
              </p>
              <p className="text-muted">{message ?? 'Done.'}</p>
            </div>
          </li>
        ))}
    </ul>
  );
}

/** Does something to one or many people: asks, sends, and reports each outcome. Draw `dialogs`. */
export function usePeopleAction() {
  const [asking, setAsking] = useState<PeopleAction | null>(null);
  const [choice, setChoice] = useState('');
  const [isMissing, setMissing] = useState(false);
  const [report, setReport] = useState<{ action: Sent; outcomes: Outcome[] } | null>(null);
  const [done, setDone] = useState(0);
  const work = useAction(async ({ people, send, inOneRequest }: PeopleAction) => {
    const ids = people.map(({ id }) => id);
    setDone(0);
    if (inOneRequest) return (await send(ids, choice)).outcomes;
    return sendInParts(ids, (part) => send(part, choice), setDone);
  });

  /** Says how it went. An action with a form of its own calls this once it has the reply. */
  function finish(action: Sent, outcomes: Outcome[]) {
    action.onDone?.(outcomes.filter(({ ok }) => ok).map(({ id }) => id));
    const [only, second] = outcomes;
    const isPlain = outcomes.every(({ ok, message }) => ok && (!second || !message));
    if (isPlain) toast.success(action.success, { description: only?.message ?? action.detail });
    else setReport({ action, outcomes });
  }

  async function sendAndReport(action: PeopleAction) {
    if (action.confirm?.required && !choice) return setMissing(true);
    toast.dismiss();
    const outcomes = await work.mutateAsync(action).catch((error: unknown) => {
      if (!action.confirm) toast.error(action.failure, { description: messageOf(error) });
    });
    if (!outcomes) return;
    setAsking(null);
    finish(action, outcomes);
  }

  const once = useSingleFlight();
  const run = (action: PeopleAction) =>
    once(
      () => sendAndReport(action),
      [action.success, ...action.people.map(({ id }) => id)].join(),
    );

  function start(action: PeopleAction) {
    if (action.people.length > MOST_SELECTED) return toast.error(SELECTION_LIMIT);
    work.reset();
    setMissing(false);
    setChoice('');
    if (action.confirm) setAsking(action);
    else void run(action);
  }

  const worked = report?.outcomes.filter(({ ok }) => ok).length ?? 0;
  const dialogs = (
    <>
      {asking?.confirm && (
        <ConfirmDialog
          open
          onClose={() => setAsking(null)}
          title={asking.confirm.title}
          description={asking.confirm.description}
          confirmLabel={asking.confirm.label}
          danger={asking.confirm.danger}
          busy={work.isPending}
          error={work.error ? `${asking.failure}: ${messageOf(work.error)}` : undefined}
          onConfirm={() => void run(asking)}
        >
          <ul
            tabIndex={asking.people.length > 5 ? 0 : undefined}
            aria-label="People affected"
            className={BOX}
          >
            {asking.people.map(({ id, name }) => (
              <li key={id} className="px-3 py-2 font-medium">
                {name}
              </li>
            ))}
          </ul>
          {asking.people.length > 1 && (
            <p aria-live="polite" className="text-sm text-muted">
              {work.isPending && done > 0
                ? `${formatNumber(done)} of ${formatNumber(asking.people.length)} so far. Keep this page open.`
                : SELECTION_LIMIT}
            </p>
          )}
          {asking.confirm.field?.(
            choice,
            setChoice,
            isMissing && !choice ? asking.confirm.required : undefined,
          )}
        </ConfirmDialog>
      )}
      {report && (
        <Dialog
          open
          onClose={() => setReport(null)}
          title={
            worked === 0 ? report.action.failure : `Done for ${worked} of ${report.outcomes.length}`
          }
        >
          <Report people={report.action.people} outcomes={report.outcomes} />
          <DialogActions>
            <Button onClick={() => setReport(null)}>OK</Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
  return { start, finish, dialogs, isPending: work.isPending };
}
