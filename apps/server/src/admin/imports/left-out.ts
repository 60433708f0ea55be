import type { Day } from '../../people/calendar/calendar';
import { dayInWords } from '../../people/calendar/calendar';
import type { Entry } from './entries';

/** Whether the end date belongs to an earlier employment, as HR systems keep it for a rehire. */
export const isRehire = ({ cells: { startsOn, endsOn } }: Entry): boolean =>
  endsOn !== '' && endsOn < startsOn;

/** Why a row is a leaver's, if it is. */
export function whyLeft(entry: Entry, today: Day): string | undefined {
  const { cells, status, endsContract } = entry;
  const endsOn = isRehire(entry) ? '' : cells.endsOn;
  if (endsOn && endsOn < today) return `Their end date, ${dayInWords(endsOn)}, has passed.`;
  if (status.isClosed) return 'The file marks their account as inactive or blocked.';
  // HR systems call someone a leaver from the day on which they give notice.
  const isWorkingNotice = endsOn !== '' && !endsContract;
  return status.meaning === 'left' && !isWorkingNotice
    ? 'The file marks them as a leaver.'
    : undefined;
}

/** Why a row is certainly not one of the staff, if it is not. */
export function whyNotStaff({ cells: { signInName, accountType } }: Entry): string | undefined {
  if (signInName.includes('#ext#@') || /^guest/i.test(accountType))
    return 'A guest from another organisation.';
  return /room|equipment|shared|scheduling|discovery/i.test(accountType)
    ? 'A room, a piece of equipment or a shared mailbox.'
    : undefined;
}

const SERVICE_NAME =
  /^((svc|srv|service|sync|msol|aad)[-_.]|healthmailbox|(krbtgt|administrator|guest|defaultaccount|no-?reply)(@|$))/i;

/** Why a row may be a room or a service account. `hasNameParts` is whether other rows have such names. */
export function whyDoubtfulPerson(entry: Entry, hasNameParts: boolean): string | undefined {
  const { cells, managers } = entry;
  if (cells.staffNumber || managers.length > 0) return undefined;
  const hasNoParts = hasNameParts && !cells.firstName && !cells.lastName && cells.fullName !== '';
  if (hasNoParts && !cells.jobTitle) return 'has no first or last name';
  const isServiceName = [cells.signInName, cells.fullName].some((name) => SERVICE_NAME.test(name));
  return isServiceName ? 'is named like one' : undefined;
}
