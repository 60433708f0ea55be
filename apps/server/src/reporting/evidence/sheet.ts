import type { Brand } from '@cybershield/core';
import type { Deps } from '../../platform/deps';
import type { Cell, Sheet } from '../../platform/exports/csv';
import { throttleCommits } from '../../platform/threads/yielding';
import { memberPages, type Listed } from '../../people/members/pages';
import { members } from '../../people/members/tables';
import type { Figures } from './figures';
import type { Period } from './period';

/** Each can have dozens of rows, which are written out on the main thread while learners wait. */
const PEOPLE_AT_ONCE = 25;

export interface Pack {
  deps: Deps;
  period: Period;
  brand: Brand | null;
  figures: Figures;
}

const JOB_HEADINGS = ['Job title', 'Location', 'Start date', 'End date', 'Language'];

/** A sheet of records, each beginning with whose it is. Leavers are included. */
export function sheetOf<Row extends { memberId: string }>(
  { deps, period }: Pack,
  headings: string[],
  read: (memberIds: string[]) => PromiseLike<Row[]>,
  cellsOf: (row: Row, member: Listed) => Cell[],
): Sheet {
  async function* pages() {
    for await (const page of memberPages(
      deps,
      period.organisationId,
      PEOPLE_AT_ONCE,
      period.includes(members.id),
    )) {
      const people = new Map(page.map((member) => [member.id, member]));
      const rows = await throttleCommits(deps, async () => read([...people.keys()]));
      yield rows.flatMap((row) => {
        const member = people.get(row.memberId);
        if (!member) return [];
        const { name, email, staffNumber, department, status } = member;
        return [
          [
            name,
            email,
            staffNumber,
            department,
            status === 'deactivated' ? 'Yes' : 'No',
            ...cellsOf(row, member),
            ...[member.jobTitle, member.location, member.startsOn, member.endsOn, member.language],
          ],
        ];
      });
    }
  }
  return {
    headings: [
      'Name',
      'Email',
      'Staff number',
      'Department',
      'Has left',
      ...headings,
      ...JOB_HEADINGS,
    ],
    pages: pages(),
  };
}
