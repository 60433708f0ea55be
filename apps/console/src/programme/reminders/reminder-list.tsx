import { Button, ButtonLink, Card, EmptyState } from '@cybershield/ui';
import { CircleCheck, IdCard, Printer } from 'lucide-react';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import type { Schemas } from '../../kit/api/types';
import { countOf, countPeople } from '../../kit/dashboard/count';
import { dayInWords } from '../../kit/dashboard/days';
import { STEADY } from '../../kit/dashboard/list';
import { Pager } from '../../kit/dashboard/pager';
import { Segmented } from '../../kit/dashboard/segmented';
import { useList } from '../../kit/dashboard/use-list';
import { useSession } from '../../session/guard';
import { IfMayChange } from '../../session/may-change';

type Person = Schemas['PersonToRemind'];

const CELL = 'px-2 py-2 text-left align-top first:pl-0 last:pr-0';

/** The server sends them team by team. */
function inTeams(people: Person[]): Person[][] {
  const teams = new Map<string | null, Person[]>();
  for (const person of people)
    teams.set(person.managerName, [...(teams.get(person.managerName) ?? []), person]);
  return [...teams.values()];
}

function Team({ people, today }: { people: Person[]; today: string }) {
  const manager = people[0]?.managerName;
  return (
    <table className="mt-6 w-full table-fixed text-sm wrap-anywhere">
      <caption className="pb-1 text-left text-base font-semibold break-after-avoid">
        {manager ? `Team of ${manager}` : 'No manager'}
      </caption>
      <thead className="text-muted">
        <tr className="border-b">
          <th className={`${CELL} w-[30%] font-medium`}>Who</th>
          <th className={`${CELL} font-medium`}>What</th>
          <th className={`${CELL} w-[26%] font-medium`}>By when</th>
          <th className={`${CELL} hidden w-14 font-medium print:table-cell`}>Told</th>
        </tr>
      </thead>
      {people.map(({ id, name, staffNumber, needsCard, tasks }) => (
        <tbody key={id} className="break-inside-avoid border-b">
          {tasks.map(({ title, dueOn, completedModules, totalModules }, index) => (
            <tr key={index}>
              {index === 0 && (
                <th scope="rowgroup" rowSpan={tasks.length} className={`${CELL} font-semibold`}>
                  {name}
                  <p className="font-normal text-muted">
                    {[staffNumber, needsCard && 'Needs a card'].filter(Boolean).join(' · ')}
                  </p>
                </th>
              )}
              <td className={`${CELL} pl-2!`}>
                {title}
                <p className="text-muted">
                  {completedModules} of {countOf(totalModules, 'module')} done
                </p>
              </td>
              <td className={CELL}>
                {dayInWords(dueOn)}
                {dueOn < today && <p className="font-semibold text-bad">Overdue</p>}
              </td>
              <td className={`${CELL} hidden print:table-cell`}>
                {index === 0 && <div className="size-5 rounded border border-edge" />}
              </td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

/** Who has no email address and training to finish, laid out for paper. */
export function ReminderList() {
  const { role, member } = useSession();
  const list = useList({ filters: { whom: ['everyone'] } });
  // A viewer reminds nobody.
  const isViewer = role === 'viewer';
  const { whom = isViewer ? 'everyone' : 'yours', page } = list.query;
  const query = useGet('/api/v1/team/reminder-list', {
    params: { query: { whom, page } },
    query: STEADY,
  });
  const rows = query.data?.rows ?? [];
  const withoutCard = rows.filter(({ needsCard }) => needsCard).map(({ id }) => id);
  const choices = [
    ['yours', 'Yours to remind'],
    ['everyone', role === 'manager' ? 'Everyone beneath' : 'Everyone'],
  ] as const;
  const showEveryone = (
    <Button variant="secondary" size="sm" onClick={() => list.change({ whom: 'everyone' })}>
      Include other managers’ people
    </Button>
  );
  return (
    <>
      <div className="mb-4 flex flex-wrap items-center gap-2 print:hidden">
        <div className="mr-auto">
          {!isViewer && (
            <Segmented
              label="Who to list"
              options={choices}
              value={whom}
              onChange={(chosen) => list.change({ whom: chosen === 'yours' ? '' : chosen })}
            />
          )}
        </div>
        {withoutCard.length > 0 && (
          <IfMayChange>
            <ButtonLink
              to={`/sign-in-cards#people=${withoutCard.join()}`}
              variant="secondary"
              size="sm"
            >
              <IdCard />
              Print {countOf(withoutCard.length, 'sign-in card')}
            </ButtonLink>
          </IfMayChange>
        )}
        <Button size="sm" disabled={rows.length === 0} onClick={() => print()}>
          <Printer />
          Print list
        </Button>
      </div>
      <Loaded query={query} failure="Failed to load the list">
        {(loaded) => (
          <Card className="print:border-0 print:p-0 print:shadow-none">
            {loaded.total === 0 ? (
              <EmptyState
                as="h2"
                icon={CircleCheck}
                title={
                  whom === 'yours'
                    ? 'Nobody for you to remind in person'
                    : 'Nobody to remind in person'
                }
                actions={whom === 'yours' && showEveryone}
              >
                People with no email address appear here while they have training to finish.
                {whom === 'yours' &&
                  ' Those who have a manager of their own to remind them are left out.'}
              </EmptyState>
            ) : (
              <>
                <h2 className="text-lg font-semibold tracking-tight">Security training to do</h2>
                <p className="text-sm text-muted">
                  {member?.organisationName} · {countPeople(loaded.total)} with no email address ·{' '}
                  {dayInWords(loaded.today)}
                </p>
                {inTeams(loaded.rows).map((people) => (
                  <Team key={people[0]?.id} people={people} today={loaded.today} />
                ))}
                {loaded.total > loaded.pageSize && (
                  <div className="print:hidden">
                    <Pager
                      of={loaded}
                      onChange={(number) => list.change({ page: String(number) })}
                    />
                  </div>
                )}
              </>
            )}
          </Card>
        )}
      </Loaded>
    </>
  );
}
