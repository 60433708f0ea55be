import { Button, ButtonLink, ConfirmDialog, Dialog, DialogActions } from '@cybershield/ui';
import type { Schemas } from '../../kit/api/types';
import { api, type InitFor, type Reply } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { useAction, useGet } from '../../kit/api/queries';
import { countPeople } from '../../kit/dashboard/count';

const PATH = '/api/v1/team/reminders';
type Outcome = Reply<'post', typeof PATH>;

interface Props {
  filters: InitFor<'post', typeof PATH>['body'];
  /** Without one, it is everyone whom the filters match. */
  person?: Schemas['Requirement'];
  onClose: () => void;
}

const inZone = (time: string, timeZone?: string) =>
  new Date(time).toLocaleString('en-GB', {
    ...({ weekday: 'long', day: 'numeric', month: 'long' } as const),
    ...({ hour: 'numeric', minute: '2-digit', timeZone, timeZoneName: 'short' } as const),
  });

function account(outcome: Outcome, name?: string, timeZone?: string): string[] {
  const { reminded, alreadyToday, noEmail, away, waitsUntil } = outcome;
  const who = (count: number) => name ?? countPeople(count);
  const lines = [
    reminded > 0 &&
      (waitsUntil
        ? `It is outside working hours, so the email to ${who(reminded)} will go on ${inZone(waitsUntil, timeZone)}.`
        : `An email is on its way to ${who(reminded)}.`),
    noEmail > 0 &&
      `With no email address, ${who(noEmail)} will be on a list to print, which goes to their manager in working hours, once a day at most.`,
    alreadyToday > 0 && `Left out, having had a message today already: ${who(alreadyToday)}.`,
    away > 0 && `Left out, being away or not yet started: ${who(away)}.`,
  ].filter((line) => line !== false);
  return lines.length > 0 ? lines : ['There is no training left to finish.'];
}

export function RemindNow({ filters, person, onClose }: Props) {
  const timeZone = useGet('/api/v1/organisation/programme').data?.timeZone;
  const remind = useAction(() =>
    api.post(PATH, { body: person ? { memberIds: [person.memberId] } : filters }),
  );
  const outcome = remind.data;
  if (outcome) {
    const sent = outcome.waitsUntil ? 'Reminders scheduled' : 'Reminders on their way';
    const lines = account(outcome, person?.name, timeZone);
    return (
      <Dialog
        open
        onClose={onClose}
        title={outcome.reminded + outcome.noEmail > 0 ? sent : 'Nobody was reminded'}
        description={lines.map((line) => (
          <p key={line} className="mt-2">
            {line}
          </p>
        ))}
      >
        <DialogActions>
          {outcome.noEmail > 0 && (
            <ButtonLink to="?tab=reminder-list&whom=everyone" variant="secondary">
              Open the list
            </ButtonLink>
          )}
          <Button onClick={onClose}>OK</Button>
        </DialogActions>
      </Dialog>
    );
  }
  const whom = person
    ? 'They get'
    : 'Everyone in this list who has not finished, on every page, gets';
  return (
    <ConfirmDialog
      open
      title={`Remind ${person?.name ?? 'these people'}?`}
      description={`${whom} one email about all that they have to do. It goes in working hours, and not to anyone who is away or has had a message today. For someone with no address, it goes to their manager.`}
      confirmLabel="Send reminder"
      busy={remind.isPending}
      error={remind.error ? messageOf(remind.error) : undefined}
      onConfirm={() => remind.mutate()}
      onClose={onClose}
    />
  );
}
