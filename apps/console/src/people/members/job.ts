import type { Member } from './member';

/** What tells apart two people of one name. It is empty if nothing is known. */
export const describeJob = ({
  jobTitle,
  department,
  location,
}: Pick<Member, 'jobTitle' | 'department' | 'location'>) =>
  [jobTitle ?? department, location].filter(Boolean).join(' · ');
