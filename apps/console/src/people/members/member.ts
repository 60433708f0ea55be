import type { Schemas } from '../../kit/api/types';
import { api } from '../../kit/api/client';

export type Member = Schemas['Member'];
export type MemberRecord = Schemas['MemberRecord'];

export const ROLE_OPTIONS = [
  ['employee', 'Employee'],
  ['manager', 'Manager'],
  ['viewer', 'Viewer'],
  ['admin', 'Admin'],
] as const;

export const ORDERS = ['asc', 'desc'] as const;

export const memberPath = ({ id }: { id: string }) => `/members/${id}`;

export const act = (body: Schemas['MemberAction']) => api.post('/api/v1/member-actions', { body });
