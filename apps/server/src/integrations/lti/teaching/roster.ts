import { z } from 'zod';
import type { Deps } from '../../../platform/deps';
import { SCOPE } from '../claims';
import { LtiProblem } from '../diagnostics/problems';
import { eventChange } from '../diagnostics/record';
import { nameIn } from '../launch/message';
import { defineCache } from '../platform/cache';
import { readPages, serviceOf } from '../platform/services';
import { IN_CLASS, partIn } from '../roles';
import type { Activity, Registered } from '../tables';

export interface Classmate {
  subject: string;
  name: string | null;
}

const text = z.string().optional().catch(undefined);
const pageSchema = z.object({
  members: z.array(
    z.object({
      user_id: z.union([z.string(), z.number().transform(String)]),
      roles: z.array(z.string()).default([]),
      ...{ status: text, name: text, given_name: text, family_name: text },
    }),
  ),
});

/** Long enough to page and search without asking again. A failure is kept as long. */
const cachedRoster = defineCache<Classmate[] | LtiProblem>(() => 60_000);

/** Those on a class list who are active in this part. */
async function listed(
  deps: Deps,
  connection: Registered,
  url: string,
  part: 'learner' | 'teacher',
) {
  const pages = await readPages(deps, serviceOf(deps, connection, SCOPE.classList), {
    url,
    mediaType: 'application/vnd.ims.lti-nrps.v2.membershipcontainer+json',
    schema: pageSchema,
    ifRefused: 'CLASS_LIST_REFUSED',
  });
  const people = pages
    .flatMap(({ members }) => members)
    .filter(({ status = 'Active', roles }) => status === 'Active' && partIn(roles) === part)
    .map((each) => [each.user_id, { subject: each.user_id, name: nameIn(each) }] as const);
  return [...new Map(people).values()];
}

async function fetchRoster(deps: Deps, connection: Registered, url: string) {
  try {
    return await listed(deps, connection, url, 'learner');
  } catch (error) {
    if (!(error instanceof LtiProblem)) throw error;
    const event = { kind: 'class-list', problem: error.code, detail: error.detail } as const;
    await deps.database.write([eventChange(deps, connection.id, event)]);
    return error;
  }
}

/** The learners in an activity's class, as the LMS lists them, or why it did not. It is never stored. */
export async function rosterOf(
  deps: Deps,
  connection: Registered,
  { membershipsUrl: url }: Activity,
) {
  if (!url) return new LtiProblem('CLASS_LIST_REFUSED');
  return cachedRoster(deps, `${connection.id} ${url}`, () => fetchRoster(deps, connection, url));
}

const cachedTeachers = defineCache<Classmate[]>(() => 60_000);

/** Whether the class list has them as a teacher. If it cannot be read, it does not. */
export async function isListedAsTeacher(
  deps: Deps,
  connection: Registered,
  { membershipsUrl }: Activity,
  subject: string,
): Promise<boolean> {
  if (!membershipsUrl || !URL.canParse(membershipsUrl)) return false;
  const url = new URL(membershipsUrl);
  url.searchParams.set('role', `${IN_CLASS}#Instructor`);
  const teachers = await cachedTeachers(deps, `${connection.id} ${url.href}`, () =>
    listed(deps, connection, url.href, 'teacher').catch((error: unknown) => {
      if (error instanceof LtiProblem) return [];
      throw error;
    }),
  );
  return teachers.some((teacher) => teacher.subject === subject);
}
