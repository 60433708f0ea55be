import type { MenuItem } from '@cybershield/ui';
import { useState } from 'react';
import { usePeopleAction, type PeopleAction } from '../../kit/dashboard/people-action';
import {
  changeDepartment,
  changeManager,
  changeRole,
  deactivate,
  erase,
  reactivate,
  resetMfa,
} from './admin-actions';
import { EditMember } from './edit-member';
import { useHasLapsed } from './lapse';
import type { Member } from './member';
import { MergeMembers } from './merge-members';
import { addToGroup, changeLocation, removeFromGroup, sendLinks } from './selection-actions';
import { resetProgress, unlink } from './team-actions';
import { startTraining, stopTraining } from './viewer-actions';

interface Choice {
  label: string;
  action: (people: Member[]) => PeopleAction;
  /** Whether it could do anything for this person. */
  suits?: (member: Member) => boolean;
  /** For one person, Edit details covers it. */
  isBulkOnly?: boolean;
  danger?: boolean;
}

const isCurrent = ({ status }: Member) => status !== 'deactivated';

const CHOICES: Choice[] = [
  { label: 'Add to a group', action: addToGroup },
  {
    label: 'Remove from a group',
    action: removeFromGroup,
    suits: ({ groups }) => groups.length > 0,
  },
  { label: 'Change role', action: changeRole, isBulkOnly: true },
  { label: 'Change department', action: changeDepartment, isBulkOnly: true },
  { label: 'Change location', action: changeLocation, isBulkOnly: true },
  {
    label: 'Change manager',
    action: changeManager,
    isBulkOnly: true,
  },
  {
    label: 'Unlink from manager',
    action: unlink,
    isBulkOnly: true,
    suits: ({ manager }) => manager !== null,
  },
  {
    label: 'Send verification link',
    action: sendLinks,
    suits: (member) => isCurrent(member) && !member.isVerified && member.email !== null,
  },
  {
    label: 'Reset progress',
    action: resetProgress,
    suits: ({ progress }) => progress !== 'not-started',
  },
  { label: 'Include in training', action: startTraining, suits: ({ trains }) => !trains },
  {
    label: 'Take out of training',
    action: stopTraining,
    suits: ({ role, trains }) => role === 'viewer' && trains,
  },
  { label: 'Reset MFA', action: resetMfa, suits: (member) => isCurrent(member) && member.hasMfa },
  { label: 'Deactivate', action: deactivate, suits: isCurrent },
  { label: 'Reactivate', action: reactivate, suits: (member) => !isCurrent(member) },
  { label: 'Delete', action: erase, danger: true },
];

/** What an admin can do to one member or to many, as a menu's items. Draw `dialogs`. */
export function useAdminMenu(
  onDone: (ids: string[], wereErased: boolean) => void,
  onMerged?: (kept: Member) => unknown,
) {
  const { start, dialogs } = usePeopleAction();
  const hasLapsed = useHasLapsed();
  const [editing, setEditing] = useState<Member | null>(null);
  const [merging, setMerging] = useState<Member | null>(null);

  const itemsFor = (people: Member[], choices: Choice[]): MenuItem[] =>
    choices
      .filter(({ action }) => !hasLapsed || action === deactivate || action === erase)
      .filter(({ suits }) => !suits || people.some(suits))
      .map(({ label, danger, action }) => ({
        ...{ label, danger },
        onSelect: () =>
          start({ ...action(people), onDone: (ids) => onDone(ids, action === erase) }),
      }));

  return {
    forMany: (people: Member[]) => itemsFor(people, CHOICES),
    forOne: (member: Member): MenuItem[] => [
      ...(hasLapsed
        ? []
        : [
            { label: 'Edit details', onSelect: () => setEditing(member) },
            { label: 'Merge with a duplicate', onSelect: () => setMerging(member) },
          ]),
      ...itemsFor(
        [member],
        CHOICES.filter(({ isBulkOnly }) => !isBulkOnly),
      ),
    ],
    dialogs: (
      <>
        {dialogs}
        {editing && (
          <EditMember
            member={editing}
            onClose={() => setEditing(null)}
            onSaved={() => onDone([editing.id], false)}
          />
        )}
        {merging && (
          <MergeMembers
            member={merging}
            onClose={() => setMerging(null)}
            onMerged={(kept, duplicate) => {
              onDone([kept.id, duplicate.id], false);
              return onMerged?.(kept);
            }}
          />
        )}
      </>
    ),
  };
}
