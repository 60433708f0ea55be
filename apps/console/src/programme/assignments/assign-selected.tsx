import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { countPeople } from '../../kit/dashboard/count';
import { SELECTION_LIMIT, type Person } from '../../kit/dashboard/selection';
import type { Outcome } from '../../kit/dashboard/send-in-parts';
import { FormDialog } from '../../people/members/form-dialog';
import { act } from '../../people/members/member';
import { termsOf, useAssignmentForm } from './assignment';
import { DueFields } from './due-fields';
import { TrainingFields } from './training-fields';

interface Props {
  people: Person[];
  onSent: (outcomes: Outcome[]) => void;
  onClose: () => void;
}

function AssignForm({ people, today, onSent, onClose }: Props & { today: string }) {
  const form = useAssignmentForm(today, async (draft) => {
    const memberIds = people.map(({ id }) => id);
    const reply = await act({
      action: 'assign-training',
      ...termsOf(draft),
      training: draft.training,
      memberIds,
    });
    onClose();
    onSent(reply.outcomes);
  });
  return (
    <FormDialog
      {...{ form, onClose }}
      title={`Assign training to ${countPeople(people.length)}`}
      description={`It is for these people alone. To include others as they join, assign it to a group. ${SELECTION_LIMIT}`}
      failureTitle="Failed to assign the training"
      submitLabel="Assign"
    >
      <TrainingFields form={form} />
      <DueFields form={form} />
    </FormDialog>
  );
}

export const AssignSelected = (props: Props) => (
  <Loaded query={useGet('/api/v1/organisation/programme')} failure="Failed to load the form">
    {({ today }) => <AssignForm {...props} today={today} />}
  </Loaded>
);
