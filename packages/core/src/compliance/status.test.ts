import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addDays } from '../time/durations';
import type { Ask, Completion, Facts, Renewal } from './facts';
import { statusOn } from './status';

const courseId = 'basics';
const moduleIds = ['one', 'two'];
const ask = (more: Partial<Ask> = {}): Ask => ({
  ...{ courseId, moduleIds, askedOn: '2027-01-01', dueOn: '2027-01-31', days: 14 },
  ...more,
});
const done = (completedOn: string, more: Partial<Completion> = {}): Completion => ({
  ...{ courseId, moduleIds, completedOn, how: 'passed' },
  ...more,
});
const every = (renewal: Renewal, enteredOn = '2020-01-01') => ({ courseId, enteredOn, renewal });
const factsOf = (more: Partial<Facts>): Facts => ({
  ...{ asks: [ask()], completions: [], renewals: [every('12months')] },
  ...more,
});
const on = (day: string, more: Partial<Facts> = {}) => statusOn(factsOf(more), day).requirements[0];
const statuses = (more: Partial<Facts>, ...days: string[]) =>
  days.map((day) => statusOn(factsOf(more), day).status).join(' ');

it('gives the first status that applies', () => {
  const facts = {
    asks: [ask(), ask({ courseId: 'other', dueOn: '2027-06-30' })],
    completions: [done('2027-02-10'), done('2027-03-01', { courseId: 'other', how: 'recorded' })],
    absences: [{ enteredOn: '2026-12-01', from: '2026-12-01', until: '2026-12-30' }],
  };
  const days = ['2026-12-30', '2026-12-31', '2027-01-31', '2027-02-01', '2027-02-10', '2027-03-01'];
  expect(statuses(facts, ...days)).toBe('away unassigned due overdue due up-to-date');
  expect(statusOn(factsOf(facts), '2027-03-01').requirements).toMatchObject([
    { why: 'passed', dueOn: null, validUntil: '2028-02-10' },
    { why: 'recorded', validUntil: null },
  ]);
});

it('makes one requirement of overlapping assignments, with each module at its earliest date', () => {
  const asks = [ask({ dueOn: '2027-06-30' }), ask({ moduleIds: ['one'] })];
  const completions = [
    done('2027-02-10', { moduleIds: ['one'] }),
    done('2027-03-05', { moduleIds: ['two'] }),
  ];
  expect(
    ['2027-02-01', '2027-02-10', '2027-03-05'].map((day) => on(day, { asks, completions })),
  ).toMatchObject([
    { status: 'overdue', dueOn: '2027-01-31' },
    { status: 'due', dueOn: '2027-06-30' },
    { status: 'up-to-date', validUntil: '2028-03-05' },
  ]);
});

it('needs a fresh pass for a follow-up, which renews nothing', () => {
  const followUp = ask({
    moduleIds: ['one'],
    askedOn: '2027-05-01',
    dueOn: '2027-05-15',
    needsFreshPass: true,
  });
  const facts = {
    asks: [ask(), followUp],
    completions: [done('2027-01-10'), done('2027-05-20', { moduleIds: ['one'] })],
  };
  expect(statuses(facts, '2027-04-30', '2027-05-01', '2027-05-16', '2027-05-20')).toBe(
    'up-to-date due overdue up-to-date',
  );
  facts.completions.push(done('2028-01-05', { moduleIds: ['two'] }));
  expect(on('2028-01-05', facts)).toMatchObject({ validUntil: '2028-01-10', isRenewalOpen: true });
});

describe('renewal', () => {
  it.each<[string, Renewal, string[], string | null]>([
    ['from 29 February', '12months', ['2028-02-29'], '2029-02-28'],
    ['to a shorter month', '6months', ['2027-08-31'], '2028-02-29'],
    ['in days, across a clock change', 'weekly', ['2027-03-25'], '2027-04-01'],
    ['in days, across the other', 'monthly', ['2027-10-02'], '2027-11-01'],
    ['for ever', 'never', ['2027-03-25'], null],
    [
      'from the old expiry, on the first day of the window',
      '12months',
      ['2027-04-10', '2028-03-11'],
      '2029-04-10',
    ],
    ['from the old expiry, on its last', '12months', ['2027-04-10', '2028-04-10'], '2029-04-10'],
    [
      'from its own date, before the window',
      '12months',
      ['2027-04-10', '2028-03-10'],
      '2029-03-10',
    ],
    ['from its own date, after expiry', '12months', ['2027-04-10', '2028-04-11'], '2029-04-11'],
    ['from its own date, with no window', 'monthly', ['2027-04-10', '2027-05-01'], '2027-05-31'],
    [
      'once, if it is done twice',
      '12months',
      ['2027-04-10', '2028-03-20', '2028-03-21'],
      '2029-04-10',
    ],
    [
      'back to the 31st after short months',
      '3months',
      ['2027-08-31', '2027-11-20', '2028-02-20'],
      '2028-05-31',
    ],
    [
      'back to 29 February',
      '12months',
      ['2028-02-29', '2029-02-20', '2030-02-20', '2031-02-20'],
      '2032-02-29',
    ],
    ['to the next yearly date', { yearlyOn: '04-01' }, ['2027-03-01'], '2027-04-01'],
    [
      'past a yearly date that is within 30 days',
      { yearlyOn: '01-15' },
      ['2027-12-16'],
      '2029-01-15',
    ],
    [
      'from one yearly date to the next',
      { yearlyOn: '04-01' },
      ['2027-01-10', '2027-04-01'],
      '2028-04-01',
    ],
    [
      'to 28 February where there is no 29th',
      { yearlyOn: '02-29' },
      ['2027-06-01', '2028-02-10'],
      '2029-02-28',
    ],
  ])('runs %s', (_, renewal, days, validUntil) => {
    const facts = { renewals: [every(renewal)], completions: days.map((day) => done(day)) };
    expect(on(days.at(-1)!, facts)).toMatchObject({ status: 'up-to-date', validUntil });
  });

  it('leaves someone who has not finished renewing overdue from the day after expiry', () => {
    const completions = [done('2027-01-10'), done('2028-01-02', { moduleIds: ['one'] })];
    expect(on('2028-01-10', { completions })).toMatchObject({ status: 'up-to-date' });
    expect(on('2028-01-11', { completions })).toMatchObject({
      status: 'overdue',
      why: 'expired',
      dueOn: '2028-01-10',
      validUntil: null,
    });
    completions.push(done('2028-01-20', { moduleIds: ['two'] }));
    expect(on('2028-01-20', { completions })).toMatchObject({ validUntil: '2029-01-20' });
  });

  it.each<[Renewal, string, string | null]>([
    ['3months', '2027-02-01', '2027-04-10'],
    ['3months', '2027-08-01', '2027-08-31'],
    ['3months', '2028-01-01', '2028-01-10'],
    ['weekly', '2027-08-01', '2027-08-01'],
    [{ yearlyOn: '04-01' }, '2027-08-01', '2027-08-31'],
    ['none', '2028-01-10', null],
  ])('changed to %j on %s leaves a completion valid until %s', (renewal, day, validUntil) => {
    const facts = {
      completions: [done('2027-01-10')],
      renewals: [every('12months'), every(renewal, day)],
    };
    expect(on(day, facts)).toMatchObject({ status: 'up-to-date', validUntil });
  });

  it('is not revived by a longer interval, and lasts as long as the person was told', () => {
    const completions = [done('2027-01-10')];
    const renewals = [every('12months'), every('none', '2028-01-11')];
    expect(statuses({ completions, renewals }, '2028-01-11')).toBe('overdue');
    const notices = [{ courseId, enteredOn: '2028-01-05', validUntil: '2028-02-04' }];
    expect(statuses({ completions, notices }, '2028-02-04', '2028-02-05')).toBe(
      'up-to-date overdue',
    );
  });
});

it('gives their days after a reset by hand, unless they were overdue', () => {
  const completions = [done('2027-01-10')];
  const resetOn = (enteredOn: string, completionsBefore = 1) => ({
    completions,
    resets: [{ courseId, enteredOn, completionsBefore }],
  });
  expect(on('2027-06-01', resetOn('2027-06-01'))).toMatchObject({
    status: 'due',
    why: 'reset',
    dueOn: '2027-06-15',
  });
  expect(on('2028-02-01', resetOn('2028-02-01'))).toMatchObject({
    status: 'overdue',
    dueOn: '2028-01-10',
  });
  expect([0, 1].map((before) => statuses(resetOn('2027-01-10', before), '2027-01-10'))).toEqual([
    'up-to-date',
    'due',
  ]);
});

it('counts an extension or an exemption from the day that it was entered', () => {
  const extensions = [{ courseId, enteredOn: '2027-02-05', dueOn: '2027-02-28' }];
  expect(statuses({ extensions }, '2027-02-04', '2027-02-28', '2027-03-01')).toBe(
    'overdue due overdue',
  );
  expect(on('2027-02-05', { extensions })).toMatchObject({ putOffBy: 'extension' });
  const exemptions = [
    { courseId, enteredOn: '2027-02-05', until: null },
    { courseId, enteredOn: '2027-04-01', until: '2027-02-01' },
  ];
  expect(statuses({ exemptions }, '2027-02-04', '2027-03-31', '2027-04-01')).toBe(
    'overdue up-to-date overdue',
  );
  expect(on('2027-02-05', { exemptions })).toMatchObject({ why: 'exempt' });
});

describe('time away', () => {
  const span = { enteredOn: '2027-01-05', from: '2027-01-20', until: null };

  it('puts off what falls due, or expires, until their days after the return', () => {
    const absences = [
      { ...span, endedOn: '2027-02-10' },
      { ...span, enteredOn: '2027-02-10', until: '2027-02-28' },
    ];
    expect(on('2027-02-09', { absences })).toMatchObject({ status: 'away', dueOn: null });
    expect(on('2027-03-15', { absences })).toMatchObject({
      status: 'due',
      dueOn: '2027-03-15',
      putOffBy: 'absence',
    });
    const expiring = { completions: [done('2026-02-01')], absences };
    expect(statuses(expiring, '2027-03-15', '2027-03-16')).toBe('due overdue');
  });

  it('leaves overdue what was overdue when it was entered, even if it is backdated', () => {
    const absences = [{ ...span, enteredOn: '2027-02-05', until: '2027-02-28' }];
    expect(statuses({ absences }, '2027-02-04', '2027-02-05', '2027-03-01')).toBe(
      'overdue away overdue',
    );
  });
});

it('gives the same answer for a day whatever is entered after it', () => {
  const day = fc.nat(800).map((days) => addDays('2027-01-01', days));
  const few = <Fact>(fact: fc.Arbitrary<Fact>) => fc.array(fact, { maxLength: 3 });
  const about = { courseId: fc.constant(courseId), enteredOn: day };
  const some = fc.subarray(moduleIds, { minLength: 1 });
  const renewal = fc.constantFrom<Renewal>('3months', '12months', 'weekly', 'none', {
    yearlyOn: '02-29',
  });
  const anyFacts = fc.record({
    asks: few(
      fc.record({ askedOn: day, endedOn: fc.option(day), dueOn: day, moduleIds: some }).map(ask),
    ),
    completions: few(fc.tuple(day, fc.record({ moduleIds: some })).map((given) => done(...given))),
    absences: few(
      fc.record({ enteredOn: day, from: day, until: fc.option(day), endedOn: fc.option(day) }),
    ),
    renewals: few(fc.record({ ...about, renewal })),
    resets: few(fc.record({ ...about, completionsBefore: fc.constant(0) })),
    extensions: few(fc.record({ ...about, dueOn: day })),
    exemptions: few(fc.record({ ...about, until: fc.option(day) })),
  });
  const isKnown =
    (today: string) => (fact: { enteredOn?: string; askedOn?: string; completedOn?: string }) =>
      (fact.enteredOn ?? fact.askedOn ?? fact.completedOn)! <= today;
  const property = fc.property(anyFacts, day, (facts, today) => {
    const asThen = Object.entries(facts).map(([name, list]: [string, object[]]) => [
      name,
      list
        .filter(isKnown(today))
        .map((fact: { endedOn?: string }) =>
          fact.endedOn && fact.endedOn > today ? { ...fact, endedOn: null } : fact,
        ),
    ]);
    expect(statusOn(facts, today)).toEqual(statusOn(Object.fromEntries(asThen) as Facts, today));
  });
  fc.assert(property, { seed: 16, numRuns: 500 });
});
