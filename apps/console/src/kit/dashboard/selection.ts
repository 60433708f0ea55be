import { useState } from 'react';
import { formatNumber } from './count';

export const MOST_SELECTED = 1000;
export const SELECTION_LIMIT = `You can act on up to ${formatNumber(MOST_SELECTED)} people at a time.`;

export interface Person {
  id: string;
  name: string;
}

export interface Selection<Row> {
  people: Row[];
  has: (row: Row) => boolean;
  set: (rows: Row[], isOn: boolean) => void;
  /** Ticks these people and nobody else. */
  replace: (rows: Row[]) => void;
  clear: () => void;
  /** Unticks these people, as when an action has worked for them. */
  drop: (ids: string[]) => void;
  nameOf: (row: Row) => string;
}

/** The people who are ticked. They stay ticked across pages and searches, until cleared. */
export function useSelection<Row extends Person>(): Selection<Row> {
  const [people, setPeople] = useState<Row[]>([]);
  return {
    people,
    has: (row) => people.some(({ id }) => id === row.id),
    set: (rows, isOn) =>
      setPeople((before) => {
        const others = before.filter(({ id }) => !rows.some((row) => row.id === id));
        return isOn ? [...others, ...rows] : others;
      }),
    replace: setPeople,
    clear: () => setPeople([]),
    drop: (ids) => setPeople((before) => before.filter(({ id }) => !ids.includes(id))),
    nameOf: ({ name }) => name,
  };
}
