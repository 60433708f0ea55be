import { randomUUID } from 'node:crypto';
import { DAY_MS, lessonActions, quizActions, type ActionDraft } from '@cybershield/core';
import { inArray, sql } from 'drizzle-orm';
import type { KeyActor, LearnerActor } from '../src/people/access/actor';
import type { Deps } from '../src/platform/deps';
import { recordAction } from '../src/learning/progress/record-action';
import { admitMember } from '../src/people/members/admit';
import { withLabelKeys } from '../src/people/members/labels';
import { apiIdentity, members } from '../src/people/members/tables';
import { seedDetails } from './seed-details';
import { SAMPLE_DEPARTMENTS, SAMPLE_HEADS, SAMPLE_STAFF, SAMPLE_TEAMS, staffRecord } from './staff';

/** Long enough to watch any video. */
const PAUSE_MS = 70_000;

/** Takes one person through their modules by the real rules, on a clock set in the past. */
async function seedPerson(real: Deps, key: KeyActor, name: string, passes: number, seed: number) {
  let time = real.clock() - (60 + seed) * DAY_MS;
  const deps = { ...real, clock: () => time };
  const { username, email } = staffRecord(name);
  const id = await admitMember(deps, key, apiIdentity(key.organisationId, username), {
    name,
    email,
    isEmailTrusted: true,
  });
  const learner: LearnerActor = { ...key, kind: 'learner', flags: {}, trains: true, id, name };
  const places = deps.library.courses.flatMap((course) =>
    course.modules.map((module) => ({ courseId: course.id, moduleId: module.id })),
  );

  for (const [index, place] of places.slice(0, passes).entries()) {
    const entry = deps.library.requireModule(place);
    const send = (draft: ActionDraft) => {
      time += PAUSE_MS;
      return recordAction(deps, learner, entry, {
        cycle: 1,
        action: { ...draft, id: randomUUID() },
      });
    };
    time += (1 + ((seed + index) % 3)) * DAY_MS;
    for (const draft of lessonActions(entry.module, 'watched')) await send(draft);
    for (const wrong of (seed + index) % 5 === 0 ? [2, 0] : [0]) {
      const { attempt } = (await send({ type: 'start-quiz' })).state;
      for (const draft of attempt ? quizActions(entry.module, attempt, wrong) : [])
        await send(draft);
    }
  }
}

export async function seedStaff(deps: Deps, key: KeyActor): Promise<void> {
  await Promise.all(
    Object.entries(SAMPLE_STAFF).map(([name, passes], seed) =>
      seedPerson(deps, key, name, passes, seed),
    ),
  );
  const { orm, write } = deps.database;
  const withEmail = (names: string[]) =>
    inArray(
      members.email,
      names.map((name) => staffRecord(name).email),
    );
  const linkChanges = (manager: string, team: string[]) => [
    orm
      .update(members)
      .set({ role: 'manager' })
      .where(withEmail([manager])),
    orm
      .update(members)
      .set({
        managerId: sql`${orm
          .select({ id: members.id })
          .from(members)
          .where(withEmail([manager]))}`,
      })
      .where(withEmail(team)),
  ];
  await write([
    ...Object.entries(SAMPLE_TEAMS).flatMap(([manager, team], index) => [
      ...linkChanges(manager, team),
      orm
        .update(members)
        .set(withLabelKeys({ department: SAMPLE_DEPARTMENTS[index] }))
        .where(withEmail([manager, ...team])),
    ]),
    ...Object.entries(SAMPLE_HEADS).flatMap(([head, managers]) => linkChanges(head, managers)),
  ]);
  await seedDetails(deps, key.organisationId);
}
