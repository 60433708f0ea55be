import type { Role } from '@cybershield/core';
import { Badge, type Tone } from '@cybershield/ui';

const TONES: Record<Role, Tone | undefined> = {
  user: undefined,
  employee: 'success',
  manager: 'info',
  viewer: 'warning',
  admin: 'error',
  quinl: 'info',
};
const PURPLE =
  '[--color-accent-text:#6b2fb5] [--color-accent:#8b45e0] [--color-wash:#8b45e014] dark:[--color-accent-text:#cfb0ff]';

export const RoleBadge = ({ role }: { role: Role }) => (
  <Badge tone={TONES[role]} className={`capitalize ${role === 'quinl' ? PURPLE : ''}`}>
    {role}
  </Badge>
);
