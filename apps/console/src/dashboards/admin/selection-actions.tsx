import { Menu } from '@cybershield/ui';
import { useState } from 'react';
import { usePeopleAction } from '../../kit/dashboard/people-action';
import type { Selection } from '../../kit/dashboard/selection';
import type { useAdminMenu } from '../../people/members/admin-menu';
import { useHasLapsed } from '../../people/members/lapse';
import type { Member } from '../../people/members/member';
import { useSelectionMenu } from '../../people/members/selection-menu';
import { AssignSelected } from '../../programme/assignments/assign-selected';

const ASSIGN = { success: 'Training assigned', failure: 'Nothing was assigned' };

/** All that an admin can do to those selected. Draw `dialogs`, which outlast the selection. */
export function useSelectionActions(
  { people, drop }: Selection<Member>,
  admin: ReturnType<typeof useAdminMenu>,
) {
  const shared = useSelectionMenu(people, drop);
  const { finish, dialogs } = usePeopleAction();
  const [isAssigning, setAssigning] = useState(false);
  const assign = useHasLapsed()
    ? []
    : [{ label: 'Assign training', onSelect: () => setAssigning(true) }];
  return {
    menu: (
      <Menu
        labelled
        label="Actions"
        items={[...assign, ...shared.items, ...admin.forMany(people)]}
      />
    ),
    dialogs: (
      <>
        {shared.dialogs}
        {dialogs}
        {isAssigning && (
          <AssignSelected
            people={people}
            onClose={() => setAssigning(false)}
            onSent={(outcomes) => finish({ ...ASSIGN, people, onDone: drop }, outcomes)}
          />
        )}
      </>
    ),
  };
}
