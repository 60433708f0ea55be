import { databaseFaultIn } from '../../platform/db/faults';
import type { Deps } from '../../platform/deps';
import { explainDatabaseError } from '../../platform/http/database-error';
import { syncRequirements } from './requirements';
import { redateRequirements } from './redate';
import { assignments } from './tables';

/** Carries a saved change through to everyone. It stays saved if this fails, and the job finishes it. */
export const applyToRequirements = (
  deps: Deps,
  organisationId: string,
  changed: 'audience' | 'dates',
): Promise<void> =>
  (changed === 'dates' ? redateRequirements : syncRequirements)(deps, organisationId).catch(
    (err: unknown) => {
      if (!explainDatabaseError(err)) throw err;
      deps.log.error({ err: databaseFaultIn(err), name: 'duties' }, 'job failed');
    },
  );

/** Finishes what a crash cut short, and catches anyone who joined just as an assignment was made. */
export async function repairRequirements(deps: Deps, stopping?: AbortSignal): Promise<void> {
  const all = await deps.database.orm
    .selectDistinct({ id: assignments.organisationId })
    .from(assignments);
  for (const { id } of all) {
    await syncRequirements(deps, id, stopping);
    await redateRequirements(deps, id, stopping);
  }
}
