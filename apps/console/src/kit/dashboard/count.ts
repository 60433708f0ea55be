import { countOf } from '@cybershield/core';

export { countOf, formatNumber } from '@cybershield/core';

export const countPeople = (number: number): string => countOf(number, 'person', 'people');
