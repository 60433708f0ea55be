import { countOf, formatNumber } from '@cybershield/core';
import { ApiError } from '../../platform/http/api-error';
import { seatShortage, type Plan } from './plan';
import { isFaulty, textOf } from './row-shape';

const refusal = (why: string) => new ApiError('IMPORT_REFUSED', `Nothing was changed. ${why}`);

export function requireApplicable(plan: Plan, skipsFaults: boolean): void {
  const faulty = plan.rows.filter(isFaulty);
  const [first] = faulty;
  if (plan.layout.questions.length > 0) throw refusal(plan.layout.questions.join(' '));
  // A faulty row may be a member who would then be taken for a leaver.
  if (first && (!skipsFaults || plan.leavers.length > 0)) {
    throw refusal(
      `Faulty rows: ${faulty.length}. The first is line ${first.line}: ${textOf(first, 'fault')}`,
    );
  }
  const shortage = seatShortage(plan);
  if (shortage) throw new ApiError('NO_SEATS', `Nothing was changed. ${shortage}`);
}

/** A file that was cut short looks just like most people having left. */
function isMassDeactivation({ leavers, directory }: Plan): boolean {
  const current = [...directory.byId.values()].filter(({ status }) => status !== 'deactivated');
  return leavers.length > 10 && leavers.length > current.length / 10;
}

export function requireConfirmed(plan: Plan, confirmed?: number): void {
  const count = plan.leavers.length;
  if (confirmed === undefined ? !isMassDeactivation(plan) : confirmed === count) return;
  const would = `This list would deactivate ${countOf(count, 'member')}`;
  throw refusal(
    confirmed === undefined
      ? `${would}. Check that it is complete, then send it with confirmDeactivations=${count}.`
      : `${would}, not the ${formatNumber(confirmed)} that you confirmed. Check who is missing from it.`,
  );
}
