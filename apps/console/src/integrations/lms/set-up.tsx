import { Card } from '@cybershield/ui';
import type { Connection } from './connection';
import { GUIDES } from './guides';
import { Launches } from './launches';
import { PlatformForm } from './platform-form';
import { Registration } from './registration';
import { ToolValues } from './tool-values';
import { Views } from './views';

function ByHand({ connection }: { connection: Connection }) {
  return (
    <div className="grid items-start gap-5 lg:grid-cols-2">
      <Card as="h3" title="1. Add the tool in your LMS">
        <ol className="mb-5 list-decimal space-y-2 pl-5 text-[0.9375rem]/6">
          {GUIDES[connection.kind].byHand.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <ToolValues connection={connection} />
      </Card>
      <Card as="h3" title="2. Enter what your LMS gives you">
        <PlatformForm connection={connection} />
      </Card>
    </div>
  );
}

export function SetUp({ connection }: { connection: Connection }) {
  const { paste } = GUIDES[connection.kind];
  const registration = paste && {
    value: 'address',
    label: 'By address',
    content: <Registration connection={connection} paste={paste} />,
  };
  return (
    <Views
      connection={connection}
      label="Ways to connect"
      tabs={[
        ...(registration ? [registration] : []),
        { value: 'by-hand', label: 'By hand', content: <ByHand connection={connection} /> },
        { value: 'attempts', label: 'Attempts', content: <Launches connection={connection} /> },
      ]}
    />
  );
}
