import { Badge, Menu } from '@cybershield/ui';
import { useState } from 'react';
import { Table, type Column } from '../../kit/dashboard/table';
import { formatDate, formatTime } from '../../kit/dashboard/dates';
import { nameOf, type ScormPackage } from './download';
import { RevokePackage } from './revoke-package';

function Status({ revokedAt, isOriginAllowed }: ScormPackage) {
  if (revokedAt) return <Badge tone="error">Revoked</Badge>;
  if (!isOriginAllowed) return <Badge tone="warning">Origin not allowed</Badge>;
  return <Badge tone="success">Active</Badge>;
}

const COLUMNS: Column<ScormPackage>[] = [
  {
    header: 'Package',
    cell: ({ title, version }) => (
      <>
        <p className="font-semibold wrap-anywhere">{title}</p>
        <p className="text-muted">SCORM {version}</p>
      </>
    ),
  },
  { header: 'LMS', cell: ({ origin }) => <span className="wrap-anywhere">{origin}</span> },
  { header: 'Status', cell: (row) => <Status {...row} /> },
  { header: 'Made', cell: ({ createdAt }) => formatDate(createdAt), isMinor: true },
  {
    header: 'Last opened',
    cell: ({ lastUsedAt }) => (lastUsedAt ? formatTime(lastUsedAt) : 'Never'),
  },
];

interface Props {
  packages: ScormPackage[];
  onDownload: (row: ScormPackage) => void;
}

export function PackageTable({ packages, onDownload }: Props) {
  const [revoking, setRevoking] = useState<ScormPackage>();
  const actions = (row: ScormPackage) =>
    !row.revokedAt && (
      <Menu
        label={`Actions for ${nameOf(row)}`}
        items={[
          { label: 'Download', onSelect: () => onDownload(row) },
          { label: 'Revoke', danger: true, onSelect: () => setRevoking(row) },
        ]}
      />
    );
  return (
    <>
      <Table label="SCORM packages" rows={packages} columns={COLUMNS} actions={actions} />
      {revoking && <RevokePackage row={revoking} onClose={() => setRevoking(undefined)} />}
    </>
  );
}
