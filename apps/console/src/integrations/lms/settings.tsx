import { Card } from '@cybershield/ui';
import type { Connection } from './connection';
import { PlatformForm } from './platform-form';
import { SigningKey } from './signing-key';
import { ToolValues } from './tool-values';
import { TrustEmail } from './trust-email';

export function Settings({ connection }: { connection: Connection }) {
  return (
    <div className="grid items-start gap-5 lg:grid-cols-2">
      <div className="min-w-0 space-y-5">
        <TrustEmail connection={connection} />
        <Card as="h3" title="Your LMS’s details">
          <PlatformForm connection={connection} />
        </Card>
      </div>
      <div className="min-w-0 space-y-5">
        <SigningKey connection={connection} />
        <Card as="h3" title="Our details" description="What your LMS should hold for this tool.">
          <ToolValues connection={connection} />
        </Card>
      </div>
    </div>
  );
}
