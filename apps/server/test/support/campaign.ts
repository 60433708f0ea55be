import { startProgramme } from './programme';
import type { TestServer } from './server';

/** From 7 March, everyone is to do the first module by 31 March, or within 14 days. */
export async function startCampaign(server: TestServer, dueOn = '2061-03-31') {
  const programme = await startProgramme(server);
  const { assign, admin, at } = programme;
  const [id] = (await assign({ audience: 'department', department: 'Care', dueOn, days: 14 })).body
    .ids;
  return {
    ...programme,
    hire: (details = {}) => programme.hire({ department: 'Care', ...details }),
    on: (day: string, time = '10:00') => at(`2061-${day}T${time}Z`),
    redate: (timing: object) => admin('PATCH', `/organisation/assignments/${id}`, timing),
    totals: async () => (await admin('GET', '/reports/breakdown')).body.totals,
    listed: async (query = '') => (await admin('GET', `/reports/people${query}`)).body.rows,
    trend: async () => (await admin('GET', '/reports/trend')).body.points,
  };
}

export const due = (day: string, isOverdue = false) => [{ dueOn: `2061-${day}`, isOverdue }];
