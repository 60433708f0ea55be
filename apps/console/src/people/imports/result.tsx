import { Alert, Button, ButtonLink } from '@cybershield/ui';
import { countPeople } from '../../kit/dashboard/count';
import type { Choices, Preview, StaffList } from './calls';
import { DownloadFaults } from './downloads';
import { countFaults } from './faults';
import { Stage } from './stage';
import { listCounts, RecentImports } from './undo';

interface Props {
  list: StaffList;
  choices: Choices;
  counts: Preview['counts'];
  invited: boolean;
  onRestart: () => void;
}

export function Result({ counts, invited, onRestart, ...asked }: Props) {
  const done = listCounts({
    added: counts.add,
    changed: counts.change,
    deactivated: asked.choices.deactivatesMissing ? counts.missing : 0,
  });
  return (
    <div className="space-y-5">
      <Stage title="Import complete">
        <div className="space-y-5">
          <Alert tone="success" title={done || 'Everyone was already up to date'}>
            {counts.add > 0 &&
              (invited ? 'Their invitations are on the way.' : 'No invitations were sent.')}
          </Alert>
          {counts.fault > 0 && (
            <Alert
              tone="warning"
              title={`${countFaults(counts)} left out`}
              actions={<DownloadFaults {...asked} />}
            >
              Download the rows, mend them and import that file.
            </Alert>
          )}
          {counts.withoutEmail > 0 && (
            <Alert
              title={`${countPeople(counts.withoutEmail)} with no email address`}
              actions={
                <ButtonLink to="/sign-in-cards" variant="secondary" size="sm">
                  Print sign-in cards
                </ButtonLink>
              }
            >
              They sign in with a printed card, which you or their manager can give them.
            </Alert>
          )}
          <p>Next, choose what they should learn, and by when.</p>
          <div className="flex flex-wrap gap-2 max-sm:flex-col">
            <ButtonLink to="?tab=assignments">Assign training</ButtonLink>
            <ButtonLink to="?tab=users" variant="secondary">
              See your people
            </ButtonLink>
            <Button variant="secondary" onClick={onRestart}>
              Import another list
            </Button>
          </div>
        </div>
      </Stage>
      <RecentImports onUndone={onRestart} />
    </div>
  );
}
