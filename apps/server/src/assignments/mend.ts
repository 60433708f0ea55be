import type { Deps } from '../deps';
import { bringDutiesInStep } from './duties';
import { redateDuties } from './redate';
import { assignments } from './tables';

/** Finishes what a crash cut short, and catches anyone who joined just as an assignment was made. */
export async function mendDuties(deps: Deps, stopping?: AbortSignal): Promise<void> {
  const all = await deps.database.orm
    .selectDistinct({ id: assignments.organisationId })
    .from(assignments);
  for (const { id } of all) {
    await bringDutiesInStep(deps, id, stopping);
    await redateDuties(deps, id, stopping);
  }
}
