import { addDays } from '../time/durations';
import { earlier, later, type Absence, type Day } from './facts';

/** Sorts after every day. */
export const NO_END = 'no end';

/** Someone's time away, as it was known on a day. */
export function timeAway(absences: Absence[], knownOn: Day) {
  const spans = absences
    .filter(({ enteredOn }) => enteredOn <= knownOn)
    .map(({ from, until, enteredOn, endedOn }) => ({
      since: later(from, enteredOn),
      backOn: earlier(
        until ? addDays(until, 1) : NO_END,
        endedOn && endedOn <= knownOn ? endedOn : NO_END,
      ),
    }));

  /** The first day at work, from this one on. */
  function backOn(day: Day): Day {
    const span = spans.find((each) => each.since <= day && day < each.backOn);
    return span ? backOn(span.backOn) : day;
  }

  /** A date that falls while they are away becomes some days after their return. */
  function putOff(dueOn: Day, days: number): Day {
    const back = backOn(dueOn);
    return back === dueOn || back === NO_END ? back : putOff(addDays(back, days), days);
  }

  return { isAway: backOn(knownOn) !== knownOn, putOff };
}
