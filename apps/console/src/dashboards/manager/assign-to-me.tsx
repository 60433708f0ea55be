import { AssignList } from '../../people/members/assign-list';
import { useSession } from '../../session/guard';

export function AssignToMe() {
  const id = useSession().member?.id ?? '';
  return (
    <AssignList
      manager={{ id, name: 'yourself' }}
      button="Assign to Me"
      height="max-h-75"
      intro={() => (
        <p className="text-sm text-muted">
          Tick the employees who report to you. You will then see their progress.
        </p>
      )}
    />
  );
}
