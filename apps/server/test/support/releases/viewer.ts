import { newcomer } from '../accounts';
import type { TestVisitor } from '../visitor';
import { accepted } from './sign-up';

/** An outside auditor, who takes no training and no seat. */
export const inviteAuditor = (admin: TestVisitor) =>
  accepted(admin.post('/members', newcomer({ role: 'viewer', email: 'gwen@auditor.example' })));
