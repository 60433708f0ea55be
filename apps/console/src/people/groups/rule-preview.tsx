import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { api } from '../../kit/api/client';
import { Loaded } from '../../kit/api/loaded';
import { countPeople, formatNumber } from '../../kit/dashboard/count';
import { STEADY } from '../../kit/dashboard/list';
import { describeJob } from '../members/job';
import type { Rule } from './rule';

const PAUSE_MS = 250;
const PATH = '/api/v1/group-previews';

function Matches({ rule, groupId }: { rule: Rule; groupId?: string }) {
  const typed = JSON.stringify(rule);
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const query = useQuery({
    queryKey: [PATH, settled, groupId],
    queryFn: () => api.post(PATH, { body: { rule: JSON.parse(settled) as Rule, groupId } }),
    ...STEADY,
  });
  return (
    <Loaded query={query} failure="Failed to see who fits">
      {({ people, joining, leaving, first }) => (
        <>
          <p role="status">
            <span className="font-semibold">
              {people === 0
                ? 'Nobody fits'
                : `${countPeople(people)} ${people === 1 ? 'fits' : 'fit'}`}{' '}
              this rule.
            </span>
            {groupId &&
              joining + leaving > 0 &&
              ` Saving adds ${formatNumber(joining)} and removes ${formatNumber(leaving)}, and the group’s training follows.`}
          </p>
          <ul aria-label="People who fit" className="divide-y rounded-xl border empty:hidden">
            {first.map((person) => (
              <li key={person.id} className="px-3 py-1.5 wrap-anywhere">
                <span className="font-medium">{person.name}</span>{' '}
                <span className="text-muted">{describeJob(person)}</span>
              </li>
            ))}
          </ul>
          {people > first.length && (
            <p className="text-muted">And {formatNumber(people - first.length)} more.</p>
          )}
        </>
      )}
    </Loaded>
  );
}

/** Who a rule takes in, as it is typed. */
export const RulePreview = ({ rule, groupId }: { rule?: Rule; groupId?: string }) => (
  <div className="space-y-2 text-sm">
    {rule ? (
      <Matches {...{ rule, groupId }} />
    ) : (
      <p className="text-muted">Complete the rule to see who fits it.</p>
    )}
  </div>
);
