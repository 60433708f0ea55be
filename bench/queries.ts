import type { Seeded } from './seed/seed';

type Caller = keyof Seeded['callers'];

const TODAY = new Date().toISOString().slice(0, 10);
const each = (path: string, ...queries: string[]) => queries.map((query) => `${path}?${query}`);

/** What the dashboards and a customer's own systems ask for, with the costly sorts and filters. */
const PATHS: Record<Caller, string[]> = {
  admin: [
    '/organisation',
    '/organisation/assignments',
    ...each('/organisation/audit-events', '', 'alerts=true', 'search=hartley', 'search=module'),
    ...each(
      '/members',
      ...[
        '',
        'page=100',
        'search=hartley',
        'search=sian+ash',
        'search=nobody',
        'progress=not-started',
      ],
      ...[
        'sort=progress',
        'sort=lastActiveAt&order=desc',
        'sort=department',
        'role=manager-or-admin',
      ],
      ...['department=Department+7', 'verified=false'],
      ...['groupId=half-{size}', 'location=Site+7', 'presence=away', 'hasEmail=false'],
    ),
    '/groups',
    '/reports/people?groupId=wardens-{size}',
    ...each('/teams', '', 'search=hartley'),
    '/team/unassigned',
    ...each(
      '/reports/breakdown',
      'by=department',
      'by=course',
      'by=manager',
      'courseId=cybershield-basics',
    ),
    ...each(
      '/reports/people',
      ...['', 'status=overdue', 'status=not-started&sort=name', 'sort=progress&order=desc'],
      ...['department=Department+7', 'search=hartley'],
    ),
    ...each('/reports/trend', 'weeks=12', 'weeks=52&courseId=cybershield-basics'),
    '/reports/scores',
    '/reports/retention',
  ],
  manager: [
    ...['/team', '/team/members', '/reports/breakdown', '/reports/people', '/reports/trend'],
    ...['/reports/scores', '/reports/retention'],
  ],
  top: [
    '/team',
    ...each('/teams', '', 'search=hartley'),
    ...each(
      '/team/members',
      '',
      'page=100',
      'search=hartley',
      'progress=not-started',
      'sort=progress',
      'sort=lastActiveAt&order=desc',
    ),
    ...each('/reports/breakdown', 'by=department', 'by=course', 'by=manager'),
    ...each('/reports/people', '', 'status=overdue', 'sort=progress&order=desc', 'search=hartley'),
    ...each('/reports/trend', 'weeks=52'),
    ...['/reports/scores', '/reports/retention', '/team/reminder-list'],
  ],
  key: [
    ...each('/members', 'externalId=staff-77', 'after=8&pageSize=100', `changedSince=${TODAY}`),
    ...each('/progress', '', 'after=8', `changedSince=${TODAY}`),
    ...each('/certificates', '', 'after=8', `changedSince=${TODAY}`),
  ],
  quinl: [
    '/provider/stats',
    ...each('/provider/users', '', 'search=hartley', 'active=true&sort=lastActiveAt&order=desc'),
    '/provider/organisations',
    ...each('/provider/analytics', 'period=day', 'period=month'),
    '/provider/failed-deliveries',
    '/security/summary',
    ...each('/security/events', '', 'alerts=true', 'search=hartley'),
  ],
};

export const QUERIES = Object.entries(PATHS).flatMap(([caller, paths]) =>
  paths.map((path) => ({ caller: caller as Caller, path: path.replace(/\?$/, '') })),
);
