import { courseProgress } from '@cybershield/core';
import { Scorm12API, Scorm2004API } from 'scorm-again';
import { describe, expect, it } from 'vitest';
import { DIALECTS } from './dialects';
import { openSession } from './lms-session';

const COURSE = { id: 'course', modules: [{ id: '0' }, { id: '1' }, { id: '2' }] };
const completedAt = '2026-01-01T00:00:00.000Z';

const passed = (...scores: number[]) =>
  courseProgress(COURSE, {
    ...{ cycle: 1, completedAt: null, lastModuleId: null },
    modules: scores.map((bestScore, at) => ({
      moduleId: `${at}`,
      percent: 100,
      bestScore,
      completedAt,
    })),
  });

describe.each([
  { version: '1.2', Api: Scorm12API, done: 'passed', time: '27:46:05' },
  { version: '2004', Api: Scorm2004API, done: 'completed', time: 'PT27H46M5S' },
] as const)('SCORM $version', ({ version, Api, done, time }) => {
  const dialect = DIALECTS[version];

  function visit(held: Record<string, string> = {}) {
    const api = new Api({ logLevel: 5 });
    api.loadFromFlattenedJSON(held);
    const session = openSession(api, dialect, () => 99_965);
    const result = () => [dialect.status, dialect.score].map((name) => api.lmsGetValue(name));
    return { api, session, result };
  }

  it('is incomplete from the start, and has no score until the course is passed', () => {
    const { session, result } = visit();
    expect(result()).toEqual(['incomplete', '']);
    session.report(passed(100, 75));
    expect(result()).toEqual(['incomplete', '']);
    session.report(passed(100, 75, 80));
    expect(result()).toEqual([done, '85']);
  });

  it('never takes back a pass or lowers a score, and raises one', () => {
    const { session, result } = visit({ [dialect.status]: done, [dialect.score]: '85' });
    for (const course of [passed(), passed(75), passed(75, 75, 75)]) {
      session.report(course);
      expect(result()).toEqual([done, '85']);
    }
    session.report(passed(100, 100, 100));
    expect(result()).toEqual([done, '100']);
  });

  it('gives a long visit its time in a form that the LMS takes', () => {
    const [name, value] = Object.entries(dialect.visit(99_965, false))[0]!;
    expect([value, visit().api.lmsSetValue(name, String(value))]).toEqual([time, 'true']);
  });

  it('keeps a secret in suspend_data, and offers it again until the LMS has taken it', () => {
    const { api, session } = visit({ 'cmi.suspend_data': 'left by another package' });
    expect(session.secret()).toBeNull();
    const commit = Reflect.get(api, dialect.calls.commit);
    Reflect.set(api, dialect.calls.commit, () => 'false');
    session.keepSecret('abc');
    expect([session.secret(), session.isSecretSaved()]).toEqual(['abc', false]);
    Reflect.set(api, dialect.calls.commit, commit);
    expect([session.commit(), session.isSecretSaved()]).toEqual([true, true]);
    const next = visit({ 'cmi.suspend_data': api.lmsGetValue('cmi.suspend_data') });
    expect(next.session.secret()).toBe('abc');
  });

  it('tells a preview from an attempt, and starts none in the LMS for it', () => {
    for (const [element, value, mode] of [
      [dialect.mode, 'browse', 'browse'],
      [dialect.mode, 'review', 'review'],
      [dialect.credit, 'no-credit', 'review'],
    ] as const) {
      const { session, result } = visit({ [element]: value });
      expect([session.mode, result()[0]]).toEqual([
        mode,
        version === '1.2' ? 'browsed' : 'unknown',
      ]);
    }
  });

  it('starts again a learner who finished with no secret, and leaves their pass in the LMS', () => {
    const { session, result } = visit({ [dialect.mode]: 'review', [dialect.status]: done });
    expect([session.mode, result()[0]]).toEqual(['normal', done]);
  });

  it('says when the LMS has stopped recording', () => {
    const { api, session } = visit();
    expect(session.commit()).toBe(true);
    Reflect.set(api, dialect.calls.commit, () => false);
    expect(session.commit()).toBe(false);
  });
});
