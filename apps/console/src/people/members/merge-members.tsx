import { Alert, ConfirmDialog } from '@cybershield/ui';
import { useState } from 'react';
import { api } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { useAction, useGet } from '../../kit/api/queries';
import { STEADY } from '../../kit/dashboard/list';
import { Option, OPTIONS, SearchPicker } from '../../kit/forms/search-picker';
import { formatDate } from '../../kit/dashboard/dates';
import { useSession } from '../../session/guard';
import { ROLE_OPTIONS, type Member } from './member';

const SHOWN = 4;

/** Enough to tell two records of one person apart. */
const describe = (member: Member) =>
  [
    member.email ?? 'No email',
    member.status === 'active' ? member.role : `${member.role}, ${member.status}`,
    `${member.completedModules} of ${member.totalModules} modules`,
    `added ${formatDate(member.createdAt)}`,
  ].join(' · ');

/** The record that the server would let stand, or else the one with a login, or else the older. */
function likelyToKeep(a: Member, b: Member, ownId?: string): Member {
  const lead = (score: (member: Member) => number | boolean) => Number(score(a)) - Number(score(b));
  const order =
    lead(({ id }) => id === ownId) ||
    lead(({ role }) => ROLE_OPTIONS.findIndex(([each]) => each === role)) ||
    lead(({ status }) => status !== 'deactivated') ||
    lead(({ isVerified }) => isVerified) ||
    lead(({ createdAt }) => -Date.parse(createdAt));
  return order >= 0 ? a : b;
}

interface Props {
  member: Member;
  onClose: () => void;
  /** Called before the screen is refreshed, since one of the two no longer exists. */
  onMerged: (kept: Member, duplicate: Member) => unknown;
}

export function MergeMembers({ member, onClose, onMerged }: Props) {
  const ownId = useSession().member?.id;
  const [search, setSearch] = useState('');
  const [choice, setChoice] = useState<{ other: Member; kept: Member }>();
  const [wasTried, setTried] = useState(false);
  const found = useGet('/api/v1/members', {
    params: { query: { search, status: 'all', pageSize: SHOWN } },
    query: STEADY,
  });
  const rows = found.data?.rows.filter(({ id }) => id !== member.id) ?? [];
  const others = found.data && {
    rows,
    total: found.data.total - (found.data.rows.length - rows.length),
  };
  const merge = useAction(
    async ({ other, kept }: NonNullable<typeof choice>) => {
      const duplicate = kept.id === member.id ? other : member;
      await api.post('/api/v1/members/{memberId}/merge', {
        params: { path: { memberId: kept.id } },
        body: { duplicateId: duplicate.id },
      });
      onClose();
      await onMerged(kept, duplicate);
    },
    { success: 'Records merged' },
  );

  return (
    <ConfirmDialog
      open
      danger
      title={`Merge ${member.name} with a duplicate`}
      description="For one person who has two records, such as one from your LMS and one that you created."
      confirmLabel="Merge records"
      busy={merge.isPending}
      onConfirm={() => (choice ? merge.mutate(choice) : setTried(true))}
      onClose={onClose}
    >
      <SearchPicker
        label="Their other record"
        hint="Search by name or email address."
        noun="people"
        none="Nobody else was found."
        {...{ search, describe }}
        onSearch={setSearch}
        found={{ ...found, data: others }}
        value={choice?.other.id ?? ''}
        onChange={(other) => setChoice({ other, kept: likelyToKeep(member, other, ownId) })}
        error={wasTried && !choice ? 'Choose their other record' : undefined}
      />
      {choice && (
        <>
          <fieldset>
            <legend className="mb-1.5 text-sm font-semibold">Record to keep</legend>
            <div className={OPTIONS}>
              {[member, choice.other].map((kept) => (
                <Option
                  key={kept.id}
                  group="kept"
                  title={`Keep ${kept.name}`}
                  text={describe(kept)}
                  checked={kept.id === choice.kept.id}
                  onChange={() => setChoice({ ...choice, kept })}
                />
              ))}
            </div>
          </fieldset>
          <ul className="list-disc space-y-1 pl-5 text-sm">
            <li>The kept record’s name, role and details stand. The other fills any gaps.</li>
            <li>
              It gains the other’s progress, attempts, certificates, employees and LMS or intranet
              sign-ins.
            </li>
            {member.isVerified && choice.other.isVerified && (
              <li>Only {choice.kept.email} will log in to your organisation on this site.</li>
            )}
            <li>
              The other record goes, and any seat that it took is freed.{' '}
              <strong>This cannot be undone.</strong>
            </li>
          </ul>
        </>
      )}
      {/* Beside the button, since the top of the dialog may have scrolled out of sight. */}
      {merge.error && <Alert tone="error">{messageOf(merge.error)}</Alert>}
    </ConfirmDialog>
  );
}
