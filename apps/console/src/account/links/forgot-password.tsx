import { KeyRound } from 'lucide-react';
import { Panel } from '../sign-in/panel';
import { GoToLogin, RequestLink } from './request-link';

export const ForgotPassword = () => (
  <Panel
    icon={KeyRound}
    title="Forgot your password?"
    lead="Enter your email address and we will send you a link to choose a new one."
    footer={<GoToLogin />}
  >
    <RequestLink kind="reset" />
  </Panel>
);
