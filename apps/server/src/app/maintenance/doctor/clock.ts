import { CLOCK_FIX, clockFault } from '../../../platform/clock/clock-check';
import { fault, ok, warning, type ClockReading, type Finding } from './finding';
import type { Records } from './records';

/** One step of an authenticator app. Beyond it, right codes begin to be refused. */
const TOLERANCE_MS = 30_000;
const FIX = 'Turn on time synchronisation, as with "timedatectl set-ntp true".';

const seconds = (ms: number) => `${Math.round(Math.abs(ms) / 1000).toLocaleString('en-GB')} s`;

/** It asks nobody for the time: it uses the replies that the other checks were given. */
export function checkClock(
  readings: ClockReading[],
  { lastEventAt, jobsLastRan }: Pick<Records, 'lastEventAt' | 'jobsLastRan'> = {},
): Finding[] {
  const faults = readings
    .filter(({ aheadMs }) => Math.abs(aheadMs) > TOLERANCE_MS)
    .map(({ source, aheadMs }) => {
      const gap = `${seconds(aheadMs)} ${aheadMs > 0 ? 'behind' : 'ahead of'} ${source}`;
      return fault(`This machine is ${gap}. MFA codes and LMS launches need the right time.`, FIX);
    });
  if (lastEventAt && lastEventAt > Date.now() + TOLERANCE_MS) {
    const when = new Date(lastEventAt).toISOString();
    faults.push(fault(`The last audit event, at ${when}, is in this machine's future.`, FIX));
  }
  const held = clockFault(jobsLastRan, Date.now());
  if (held) faults.push(fault(held, CLOCK_FIX));
  if (faults.length > 0) return faults;
  const witnesses = readings.map(({ source }) => source);
  if (witnesses.length === 0) return [warning('No other clock answered to compare it with.', FIX)];
  return [ok(`Within ${seconds(TOLERANCE_MS)} of ${witnesses.join(' and ')}.`)];
}
