import { and, eq, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { idFilter } from '../../platform/http/sync-query';
import { labelKey } from '../members/labels';
import { members } from '../members/tables';
import { inGroup } from './membership';

/** The fields by which any list or report can be narrowed to some people. */
export const peopleFilter = z.object({
  groupId: idFilter.meta({ description: 'Only those who are in this group now.' }),
  location: z.string().optional(),
});
type PeopleFilter = z.infer<typeof peopleFilter>;

/** A condition on members, or undefined if neither is given. Always add the caller's scope. */
export const peopleMatching = ({ groupId, location }: PeopleFilter): SQL | undefined =>
  and(
    groupId ? inGroup(groupId) : undefined,
    location ? eq(members.locationKey, labelKey(location)) : undefined,
  );
