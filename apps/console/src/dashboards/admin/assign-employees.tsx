import { useState } from 'react';
import type { Person } from '../../kit/dashboard/selection';
import { AssignList } from '../../people/members/assign-list';
import { ManagerSelect } from '../../people/members/place-fields';

export function AssignEmployees() {
  const [manager, setManager] = useState<Person | null>(null);
  return (
    <AssignList
      manager={manager}
      button="Assign Employees"
      height="max-h-60"
      intro={(error) => (
        <>
          <p className="mb-4 text-sm text-muted">
            Choose a manager, or yourself, and tick the employees who should report to them.
          </p>
          <div className="max-w-sm">
            <ManagerSelect none="Select a manager" error={error} onChange={setManager} />
          </div>
        </>
      )}
    />
  );
}
