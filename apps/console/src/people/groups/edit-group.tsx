import { TextField } from '@cybershield/ui';
import { Choices } from '../../kit/forms/choices';
import { FormDialog } from '../members/form-dialog';
import { NO_AUTOFILL } from '../members/newcomer-fields';
import type { Group } from './group';
import { ListFields } from './list-fields';
import { ruleOf } from './rule';
import { RuleFields } from './rule-fields';
import { RulePreview } from './rule-preview';
import { useGroupForm } from './use-group-form';

const KINDS = [
  ['rule', 'A rule', 'People come and go as their details change.'],
  ['list', 'A list', 'You choose the people, or an import does.'],
] as const;

/** With no `group`, it makes one. */
export function EditGroup({ group, onClose }: { group?: Group; onClose: () => void }) {
  const form = useGroupForm(group, onClose);
  const { kind, match, conditions } = form.draft;
  return (
    <FormDialog
      {...{ form, onClose }}
      title={group ? `Edit ${group.name}` : 'Create a group'}
      description="Anyone who joins it gets the training assigned to it. Managers can see which groups their own people are in."
      failureTitle="Failed to save the group"
      submitLabel={group ? 'Save' : 'Create group'}
    >
      <TextField label="Name" maxLength={100} {...NO_AUTOFILL} {...form.field('name')} />
      {!group && (
        <Choices
          legend="What decides who is in it"
          options={KINDS}
          value={kind}
          onChange={(chosen) => form.setValue('kind', chosen)}
        />
      )}
      {kind === 'list' ? (
        <ListFields {...{ form, group }} />
      ) : (
        <>
          <RuleFields form={form} />
          <RulePreview rule={ruleOf(match, conditions)} groupId={group?.id} />
        </>
      )}
    </FormDialog>
  );
}
