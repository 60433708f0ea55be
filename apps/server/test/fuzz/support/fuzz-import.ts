import fc from 'fast-check';
import { callerNamed } from './callers';
import type { Referee } from './referee';
import { draw, SCALE } from './settings';
import { staffFiles } from './staff-files';
import type { World } from './world';

// prettier-ignore
const ways = fc.constantFrom(
  '/faults', '?dryRun=true', '?deactivateMissing=true', '?skipFaults=true', '?skipFaults=true&invite=true',
);

/** Sends staff lists to the import, and exports what each left. Gives how many were applied. */
export async function fuzzImport(world: World, referee: Referee): Promise<number> {
  const admin = callerNamed(world.callers, 'admin');
  let applied = 0;
  for (const [file, way] of draw(
    'import',
    fc.tuple(staffFiles(world), fc.noBias(ways)),
    30 * SCALE,
  )) {
    const target = `/api/v1/member-imports${way}`;
    const { ok } = await referee.send(admin, { method: 'POST', target, ...file });
    if (ok && /skipFaults|deactivate/.test(way)) {
      applied += 1;
      await referee.send(admin, { method: 'GET', target: '/api/v1/member-export' });
      await referee.deliver(file.says, admin);
    }
    referee.reset();
  }
  return applied;
}
