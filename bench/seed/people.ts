import { randomUUID } from 'node:crypto';
import { DAY_MS, type Seeding } from './seeding';

const FIRST =
  `Oliver Amelia Mohammed Priya George Isla Harry Aisha Jack Freya Noah Grace Arjun Emily
  Leo Hannah Tomasz Chloe Daniel Fatima Owen Megan Samuel Ruth Callum Niamh Wei Lucy Siân Zoë`.split(
    /\s+/,
  );
const STEMS =
  `Ash Black Brad Brook Cart Clay Craw Dal East Fair Green Hart Hill King Lang Mars North
  Oak Pen Red Stan Thorn Wake West Whit`.split(/\s+/);
const ENDINGS =
  `ley ton ford wood field well by worth brook more den wick son man er ham stead croft
  shaw dale`.split(/\s+/);
const TEAM = 10;
const DEPARTMENTS = 40;

/** How many managers each level below the top has, as a share of them all. With the employees, it is eight deep. */
const LEVELS = [0.001, 0.004, 0.015, 0.06, 0.22, 0.7];

/** For each of some managers, the number of their own. The first level's is null: they report to the top. */
function managerTree(managers: number): (number | null)[] {
  let above: number[] = [];
  const tree: (number | null)[] = [];
  for (const share of LEVELS) {
    const level = Array.from({ length: Math.ceil(managers * share) }, (_, n) => tree.length + n);
    for (const n of level) tree.push(above[n % above.length] ?? null);
    above = level;
  }
  return tree;
}

const pick = (list: string[], n: number) => list[n % list.length] ?? '';

/**
 * Fills `temp.people`, in no order of id or name, and from it the members. Half have finished all 22
 * modules, 35% are part-way, and 15% have not begun. Seven in ten were here last year.
 * It returns their names.
 */
export function seedPeople({ run, now, organisationId, size, atQuiz, topId }: Seeding): string[] {
  const ids = Array.from({ length: size }, () => randomUUID());
  // A prime stride spreads each trait across the others.
  const share = (n: number, stride: number) => ((n * stride) % 1009) / 1009;
  const tree = managerTree(size / TEAM);
  const people = ids.map((id, n) => {
    const [first, last] = [
      pick(FIRST, n * 7),
      pick(STEMS, n * 3 + (n >> 5)) + pick(ENDINGS, n >> 3),
    ];
    const manager = n - (n % TEAM);
    const head = tree[manager / TEAM] ?? null;
    const lot = share(n, 613);
    const isAtQuiz = n >= size - atQuiz;
    const isOld = share(n, 389) < 0.7 && !isAtQuiz;
    return {
      ...{ n, id, first, last, isOld, isAtQuiz },
      email:
        `${first.normalize('NFD').replace(/\W/g, '')}.${last}${n}@${size}.example`.toLowerCase(),
      isManager: n === manager,
      managerId: n !== manager ? ids[manager] : head === null ? topId : ids[head * TEAM],
      department: `Department ${1 + ((manager / TEAM) % DEPARTMENTS)}`,
      accountId: n % 2 ? null : randomUUID(),
      hasLeft: n % 33 === 32 && n !== manager && !isAtQuiz,
      joinedAt: Math.round(now - (isOld ? 730 : 60 + 300 * share(n, 211)) * DAY_MS),
      passed: isAtQuiz || lot < 0.15 ? 0 : lot < 0.5 ? 1 + (n % 21) : 22,
      beganAt: Math.round(now - (23 + 36 * share(n, 97)) * DAY_MS),
    };
  });
  const fields = Object.keys(people[0] ?? {});
  run('drop table if exists temp.people');
  run(
    `create temp table people as select ${fields.map((field, at) => `value ->> ${at} as ${field}`).join()}
      from json_each(?)`,
    JSON.stringify(people.map((person) => Object.values(person))),
  );
  run(`insert into accounts (id, name, email, email_verified, created_at, updated_at, first_name, last_name, last_sign_in_at)
    select accountId, first || ' ' || last, email, true, joinedAt, joinedAt, first, last, beganAt
    from people where accountId is not null`);
  run(`insert into members (id, organisation_id, role, status, name, email, created_at, given_name,
      family_name, account_id, department, manager_id, changed_at, staff_number, department_key)
    select id, '${organisationId}', iif(isManager, 'manager', 'employee'), iif(hasLeft, 'deactivated', 'active'),
      first || ' ' || last, email, joinedAt, first, last, accountId, department, managerId, joinedAt, 'S' || n,
      upper(replace(department, ' ', ''))
    from people`);
  run(`insert into identities select '${organisationId}', 'api', '', 'staff-' || n, id, first || ' ' || last, joinedAt
    from people`);
  return people.map(({ first, last }) => `${first} ${last}`);
}
