import { eq } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import { dayOf, type Day } from '../../people/calendar/calendar';
import { DEFAULTS, programmes, type Programme } from './tables';

/** An organisation's programme, and the date there. */
export type ProgrammeNow = Programme & { today: Day };

function programmeNow(
  { clock }: Deps,
  organisationId: string,
  stored?: Programme | null,
): ProgrammeNow {
  const programme = stored ?? { organisationId, ...DEFAULTS };
  return { ...programme, today: dayOf(clock(), programme.timeZone) };
}

export async function readProgramme(deps: Deps, organisationId: string): Promise<ProgrammeNow> {
  const stored = deps.database.orm
    .select()
    .from(programmes)
    .where(eq(programmes.organisationId, organisationId));
  return programmeNow(deps, organisationId, await stored.get());
}
