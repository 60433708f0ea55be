import type { MenuItem } from '@cybershield/ui';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { countPeople } from '../../kit/dashboard/count';
import { usePeopleAction, type PeopleAction } from '../../kit/dashboard/people-action';
import { AbsenceDialog } from '../absences/absence-dialog';
import { useHasLapsed } from './lapse';
import { act, type Member } from './member';
import { exportSelected, markBack, remind } from './selection-actions';

const MARK_AWAY = { success: 'Time away saved', failure: 'Nobody was marked as away' };

/** What both an admin and a manager can do to those selected, as a menu's items. Draw `dialogs`. */
export function useSelectionMenu(people: Member[], onDone: (ids: string[]) => void) {
  const { start, finish, dialogs } = usePeopleAction();
  const hasLapsed = useHasLapsed();
  const navigate = useNavigate();
  const [isMarkingAway, setMarkingAway] = useState(false);
  const memberIds = people.map(({ id }) => id);
  const asking = (action: (people: Member[]) => PeopleAction) => () =>
    start({ ...action(people), onDone });

  const changes = [
    { label: 'Remind', onSelect: asking(remind) },
    { label: 'Mark as away', onSelect: () => setMarkingAway(true) },
    people.some(({ absence }) => absence) && { label: 'Mark as back', onSelect: asking(markBack) },
    people.some(({ isVerified }) => !isVerified) && {
      label: 'Print sign-in cards',
      onSelect: () => void navigate(`/sign-in-cards#people=${memberIds.join()}`),
    },
  ].filter((item) => item !== false);
  const items: MenuItem[] = [
    ...(hasLapsed ? [] : changes),
    { label: 'Export', onSelect: () => start(exportSelected(people)) },
  ];
  return {
    items,
    dialogs: (
      <>
        {dialogs}
        {isMarkingAway && (
          <AbsenceDialog
            who={countPeople(people.length)}
            onClose={() => setMarkingAway(false)}
            send={async (span) => {
              const { outcomes } = await act({ action: 'mark-away', memberIds, span });
              finish({ ...MARK_AWAY, people, onDone }, outcomes);
            }}
          />
        )}
      </>
    ),
  };
}
