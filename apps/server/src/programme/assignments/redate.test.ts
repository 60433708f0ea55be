import { LibsqlError } from '@libsql/client';
import { and, eq } from 'drizzle-orm';
import { expect, it, onTestFinished, vi } from 'vitest';
import { insertMany } from '../../platform/db/insert-many';
import { members } from '../../people/members/tables';
import { startProgramme } from '../../../test/support/programme';
import { startServer } from '../../../test/support/server';
import { isOpen } from './requirements';
import { repairRequirements } from './repair';
import { requirements } from './tables';

it.each([
  ['time zone', () => '/organisation/programme', { timeZone: 'Asia/Tokyo' }, '2061-03-31T15:00Z'],
  [
    'date',
    (id: string) => `/organisation/assignments/${id}`,
    { dueOn: '2061-05-01' },
    '2061-05-01T23:00Z',
  ],
])(
  'applies a new %s in short commits, and a job finishes what is cut short',
  async (_, path, edits, deadline) => {
    const server = await startServer({ env: { LOG_LEVEL: 'silent' } });
    onTestFinished(server.stop);
    const { org, assign, admin } = await startProgramme(server);
    const { database } = server.deps;
    const { write } = database;
    const { member } = await org.account();
    const crowd = Array.from({ length: 448 }, (_, n) => ({
      ...member,
      id: `m${n}`,
      accountId: null,
    }));
    await write([insertMany(database, members, crowd)]);
    const [id] = (await assign({ dueOn: '2061-03-31' })).body.ids;
    const moved = () =>
      database.orm.$count(requirements, and(isOpen, eq(requirements.dueAt, Date.parse(deadline))));

    const writing = vi.spyOn(database, 'write').mockImplementation(async (changes) => {
      if ((await moved()) > 0) throw new LibsqlError('No room', 'SQLITE_FULL');
      return write(changes);
    });
    expect((await admin('PATCH', path(id), edits)).status).toBe(200);
    expect(await moved()).toBe(200);
    writing.mockRestore();
    await repairRequirements(server.deps);
    expect([await moved(), await database.orm.$count(requirements, isOpen)]).toEqual([450, 450]);
  },
);
