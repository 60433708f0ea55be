export const IN_CLASS = 'http://purl.imsglobal.org/vocab/lis/v2/membership';
const TEACHING = [
  'Instructor',
  'TeachingAssistant',
  'ContentDeveloper',
  'Administrator',
  'Manager',
];

/** Takes a full URI, with or without a sub-role, or the short name that class lists use. */
function roleInClass(role: string): string | undefined {
  if (/^\w+$/.test(role)) return role;
  return role.startsWith(IN_CLASS) ? /\w+/.exec(role.slice(IN_CLASS.length))?.[0] : undefined;
}

/**
 * What someone is in this class. Their role in the institution says nothing of that: Canvas calls
 * anyone who teaches anywhere an Instructor.
 */
export function partIn(roles: string[]): 'learner' | 'teacher' | 'preview' {
  // Canvas's Student View.
  if (roles.some((role) => role.endsWith('#TestUser'))) return 'preview';
  const inClass = roles.flatMap((role) => roleInClass(role) ?? []);
  if (inClass.some((role) => TEACHING.includes(role))) return 'teacher';
  if (inClass.includes('Learner')) return 'learner';
  if (roles.some((role) => /person#(Administrator|SysAdmin)$/.test(role))) return 'teacher';
  return inClass.includes('Mentor') ? 'preview' : 'learner';
}
