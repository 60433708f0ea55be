import { Button } from '@cybershield/ui';
import { BellRing, Users } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { Schemas } from '../../kit/api/types';
import { useGet } from '../../kit/api/queries';
import { Filter } from '../../kit/dashboard/filters';
import { List, STEADY } from '../../kit/dashboard/list';
import { useHasLapsed } from '../../people/members/lapse';
import { ExportCsv } from './export-csv';
import { PEOPLE_COLUMNS } from './people-columns';
import { RemindNow } from './remind-now';
import { BreakdownFilter } from './scope-filters';
import { STATUSES } from './statuses';
import { usePeopleList, useReport } from './use-report';
import { useMayChange } from '../../session/may-change';

const STATUS_OPTIONS = STATUSES.map(({ value, label }) => [value, label] as const);

/** A link from another tab arrives before the list is there to scroll to. */
function useLateArrival(isReady: boolean) {
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!isReady || location.hash !== '#people') return;
    section.current?.focus({ preventScroll: true });
    section.current?.scrollIntoView();
  }, [isReady]);
  return section;
}

export function People() {
  const { team } = useReport();
  const list = usePeopleList();
  const { sort = 'dueOn', order, page, ...chosen } = list.query;
  const filters = { ...chosen, ...team };
  const query = useGet('/api/v1/reports/people', {
    params: { query: { ...filters, sort, order, page } },
    query: STEADY,
  });
  const section = useLateArrival(query.data !== undefined);
  const [reminding, setReminding] = useState<{ person?: Schemas['Requirement'] }>();
  const mayChange = useMayChange();
  const canRemind =
    !useHasLapsed() && mayChange && !['on-time', 'late', 'away'].includes(chosen.status ?? '');

  const heading = (
    <div className="flex flex-wrap items-center gap-2 sm:px-2">
      <h2 id="people-title" className="mr-auto text-lg font-semibold tracking-tight max-sm:w-full">
        People
      </h2>
      {list.isNarrowed && Boolean(query.data?.total) && (
        <Button variant="ghost" size="sm" onClick={list.clear}>
          Clear filters
        </Button>
      )}
      <ExportCsv report="people" name="people" filters={filters} />
      {canRemind && (
        <Button size="sm" disabled={!query.data?.total} onClick={() => setReminding({})}>
          <BellRing />
          Remind now
        </Button>
      )}
    </div>
  );
  return (
    <section id="people" ref={section} tabIndex={-1} aria-labelledby="people-title">
      <List
        label="People"
        list={{ ...list, values: { ...list.values, sort } }}
        query={query}
        columns={PEOPLE_COLUMNS}
        failure="Failed to load people"
        intro={heading}
        search="Search people"
        tools={
          <>
            <Filter
              list={list}
              name="status"
              label="Filter by status"
              all="Any status"
              options={STATUS_OPTIONS}
            />
            <BreakdownFilter list={list} by="department" />
            {!team?.managerId && <BreakdownFilter list={list} by="manager" />}
          </>
        }
        empty={{ icon: Users, title: 'Nobody was found' }}
        actions={(person) =>
          canRemind &&
          person.status !== 'away' &&
          !person.completedAt && (
            <Button
              variant="ghost"
              size="icon"
              title="Remind"
              aria-label={`Remind ${person.name}`}
              onClick={() => setReminding({ person })}
            >
              <BellRing />
            </Button>
          )
        }
      />
      {reminding && (
        <RemindNow {...reminding} filters={filters} onClose={() => setReminding(undefined)} />
      )}
    </section>
  );
}
