export const SAMPLE_ORGANISATION = { id: 'sample', name: 'Alder & Finch', seats: 100 };

/** Who the sample intranet signs in at first. They have not begun, so a visitor starts afresh. */
export const NEW_STARTER = 'Alex Morgan';

/** Fictional people, each with the number of modules that they have passed. */
export const SAMPLE_STAFF: Record<string, number> = {
  'Priya Raman': 22,
  'Siân Ŵyn': 22,
  'Tom Okafor': 22,
  'Hannah Brightwell': 18,
  'Mohammed Karim': 15,
  'Zofia Łukasiewicz': 13,
  'Callum Fraser': 13,
  'Mei Chen': 11,
  'Oliver Haigh': 9,
  'Aoife O’Brien': 8,
  'Kwame Mensah': 6,
  'Grace Whitlock': 6,
  'Daniel Levy': 6,
  'Fatima Begum': 5,
  'Rhys Pritchard': 5,
  'Elena Popescu': 4,
  'Jack Thornley': 3,
  'Amara Diallo': 3,
  'Harpreet Gill': 2,
  'Lucy Penrose': 2,
  'Mateo García': 1,
  'Niamh Doherty': 1,
  'George Ashworth': 1,
  'Linh Nguyễn': 0,
  'Ben Cartwright': 0,
  'Isla McKay': 0,
  'Yusuf Demir': 0,
  'Charlotte Vane': 0,
  'Sam Adeyemi': 0,
};

/** Each team's department, in the order of the teams below. */
export const SAMPLE_DEPARTMENTS = ['Client Services', 'Finance', 'Operations'];

/** Each manager's employees. The rest of the staff are unassigned. */
export const SAMPLE_TEAMS: Record<string, string[]> = {
  'Hannah Brightwell': [
    'Siân Ŵyn',
    'Mei Chen',
    'Aoife O’Brien',
    'Rhys Pritchard',
    'Jack Thornley',
    'Lucy Penrose',
    'Linh Nguyễn',
    'Isla McKay',
  ],
  'Tom Okafor': [
    'Mohammed Karim',
    'Zofia Łukasiewicz',
    'Oliver Haigh',
    'Kwame Mensah',
    'Fatima Begum',
    'Mateo García',
    'Ben Cartwright',
  ],
  'Callum Fraser': [
    'Grace Whitlock',
    'Elena Popescu',
    'Amara Diallo',
    'Harpreet Gill',
    'Yusuf Demir',
  ],
};

/** Each manager's own. Priya Raman is the sample admin. */
export const SAMPLE_HEADS: Record<string, string[]> = {
  'Priya Raman': ['Hannah Brightwell', 'Tom Okafor'],
  'Hannah Brightwell': ['Callum Fraser'],
};

/** A person as the sample intranet's staff directory holds them. */
export function staffRecord(name: string) {
  const words = name.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').split(/\s+/);
  const username = words.map((word) => word.replace(/[^\p{L}\p{N}]/gu, '')).join('.');
  return { username, name, email: `${username}@alderfinch.example` };
}
