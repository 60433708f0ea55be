import { useMemo } from 'react';
import { useSessionState, type Session } from '../../session/store';
import { useDemoRole, type DemoRole } from './store';

export const ORGANISATION = { id: 'demo', name: 'Example Trading Ltd' };

const LAST_NAMES = { employee: 'Employee', manager: 'Manager', admin: 'Admin' };

/** Who the visitor is in the sample organisation. */
export const personaOf = (role: DemoRole) => ({
  id: `demo-${role}`,
  name: `Demo ${LAST_NAMES[role]}`,
  firstName: 'Demo',
  lastName: LAST_NAMES[role],
  email: `demo.${role}@example.com`,
});

function pretend(own: Session, role: DemoRole): Session {
  const persona = personaOf(role);
  const member = {
    id: persona.id,
    organisationId: ORGANISATION.id,
    organisationName: ORGANISATION.name,
    managerName: role === 'employee' ? personaOf('manager').name : null,
    isEntitled: true,
    trains: true,
  };
  return { ...own, role, member, account: { ...own.account, ...persona } };
}

/** The session that the demo's pages are drawn for, or null outside the demo. */
export function useDemoSession(): Session | null {
  const { session } = useSessionState();
  const role = useDemoRole();
  return useMemo(() => (session && role ? pretend(session, role) : null), [session, role]);
}
