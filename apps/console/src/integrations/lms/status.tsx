import { Badge, type Tone } from '@cybershield/ui';
import { countOf } from '../../kit/dashboard/count';
import type { Connection } from './connection';

function statusOf(connection: Connection): [string, Tone?] {
  const { platform, isEnabled, failingGrades, recentProblems } = connection;
  if (!isEnabled) return ['Turned off'];
  if (!platform) return ['Not set up yet', 'info'];
  if (platform.deployments.length === 0) return ['Needs a deployment ID', 'warning'];
  if (failingGrades > 0) return [`${countOf(failingGrades, 'grade')} not delivered`, 'error'];
  if (recentProblems > 0) return [`${countOf(recentProblems, 'problem')} in 24 hours`, 'warning'];
  return ['Connected', 'success'];
}

export function Status({ connection }: { connection: Connection }) {
  const [label, tone] = statusOf(connection);
  return <Badge tone={tone}>{label}</Badge>;
}
