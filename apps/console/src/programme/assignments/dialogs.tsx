import { ConfirmDialog, toast } from '@cybershield/ui';
import { api } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { useAction } from '../../kit/api/queries';
import { FormDialog } from '../../people/members/form-dialog';
import { audienceOf, termsOf, useAssignmentForm, type Assignment, type Draft } from './assignment';
import { AudienceFields, PeopleField } from './audience-fields';
import { DueFields } from './due-fields';
import { TrainingFields } from './training-fields';

const ONE = '/api/v1/organisation/assignments/{assignmentId}';

interface Props {
  assignment: Assignment;
  today: string;
  onClose: () => void;
}

export function NewAssignment({ today, onClose }: Omit<Props, 'assignment'>) {
  const form = useAssignmentForm(today, async (draft) => {
    const { training, audience, department, groupId } = draft;
    await api.post('/api/v1/organisation/assignments', {
      body: { training, audience, department, groupId, ...termsOf(draft) },
    });
    toast.success('Training assigned');
    onClose();
  });
  return (
    <FormDialog
      {...{ form, onClose }}
      title="Assign training"
      description="Work that someone has already done in this cycle, since their last reset, counts towards it."
      failureTitle="Failed to assign the training"
      submitLabel="Assign"
    >
      <TrainingFields form={form} />
      <AudienceFields form={form} />
      <DueFields form={form} />
    </FormDialog>
  );
}

export function ChangeAssignment({ assignment, today, onClose }: Props) {
  async function send(draft: Draft) {
    await api.patch(ONE, {
      params: { path: { assignmentId: assignment.id } },
      body: termsOf(draft),
    });
    toast.success('Assignment changed');
    onClose();
  }
  const form = useAssignmentForm(today, send, assignment);
  return (
    <FormDialog
      {...{ form, onClose }}
      title={`Change ${assignment.title}`}
      description={`For ${audienceOf(assignment)}. A new date also decides whether those who have finished were on time.`}
      failureTitle="Failed to change the assignment"
    >
      {assignment.audience === 'people' && <PeopleField form={form} />}
      <DueFields form={form} />
    </FormDialog>
  );
}

export function WithdrawAssignment({ assignment, onClose }: Omit<Props, 'today'>) {
  const withdraw = useAction(
    () => api.delete(ONE, { params: { path: { assignmentId: assignment.id } } }).then(onClose),
    { success: 'Assignment withdrawn' },
  );
  return (
    <ConfirmDialog
      open
      danger
      title={`Withdraw ${assignment.title}?`}
      description={`For ${audienceOf(assignment)}. It will no longer be due, its reminders will stop, and it will leave the current figures. Progress, certificates and its record are kept.`}
      confirmLabel="Withdraw"
      busy={withdraw.isPending}
      error={withdraw.error ? messageOf(withdraw.error) : undefined}
      onConfirm={() => withdraw.mutate()}
      onClose={onClose}
    />
  );
}
