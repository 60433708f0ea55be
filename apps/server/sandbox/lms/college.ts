import type { Site } from './site';

export const COLLEGE = 'Harrowmere College';

const LEARNERS = [
  'Imogen Hartley',
  'Tariq Mahmood',
  'Ffion Parry',
  'Chidi Eze',
  'Marta Kowalczyk',
  'Euan Sinclair',
  'Anjali Mistry',
  'Noah Pemberton',
  'Róisín Keane',
  'Wei Zhang',
  'Bethany Cole',
  'Luca Moretti',
];

/** A course of fictional people: a teacher, twelve learners, and one who has left. */
export function openCourse(site: Site) {
  const course = site.addCourse('Digital Skills at Work', 'DSW101');
  const teacher = site.enrol(course, 'Judith Ainsworth', { roles: ['Instructor'] });
  const learners = LEARNERS.map((name) => site.enrol(course, name));
  const leaver = site.enrol(course, 'Owen Tranter', { status: 'Inactive' });
  return { course, teacher, learners, leaver };
}
