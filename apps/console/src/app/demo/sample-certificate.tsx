import { ButtonLink, EmptyState } from '@cybershield/ui';
import { Award } from 'lucide-react';

/** Where a sample certificate's Verify link leads. */
export const SampleCertificate = () => (
  <EmptyState
    as="h1"
    icon={Award}
    title="This certificate is only a sample"
    actions={<ButtonLink to="/pricing">View Pricing</ButtonLink>}
  >
    It comes from the demo and is no proof of training. A real certificate has a page of its own,
    where anyone can check who earned it and when.
  </EmptyState>
);
