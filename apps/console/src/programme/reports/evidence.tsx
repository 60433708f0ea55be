import { addDays } from '@cybershield/core';
import { Alert, Button, Card, Checkbox, Select, TextField } from '@cybershield/ui';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { z } from 'zod';
import { download } from '../../kit/api/download';
import { messageOf } from '../../kit/api/errors';
import { Loaded } from '../../kit/api/loaded';
import { useAction, useGet } from '../../kit/api/queries';
import { formatDate } from '../../kit/dashboard/dates';
import { GroupFilter } from '../../people/groups/filters';
import { useGroups } from '../../people/groups/group';
import { ExportCsv } from './export-csv';
import { useReport } from './use-report';

function faultIn(day: string): string | undefined {
  if (!z.iso.date().safeParse(day).success) return 'Enter a date';
  return day < '2000' ? 'Enter a date from the year 2000 on' : undefined;
}

/** Deleted groups are offered too, since an auditor may ask about an earlier year. */
function PackGroup({ value, onChange }: { value: string; onChange: (id: string) => void }) {
  const live = useGroups().data?.groups ?? [];
  const deleted = useGet('/api/v1/deleted-groups').data?.groups ?? [];
  if (live.length + deleted.length === 0) return null;
  return (
    <Select
      label="Who it covers"
      hint="For a group, those who were in it on any of these days."
      className="sm:max-w-md"
      value={value}
      onChange={({ target }) => onChange(target.value)}
    >
      <option value="">Everyone</option>
      {live.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
      {deleted.map(({ id, name, deletedAt }) => (
        <option key={id} value={id}>
          {name} (deleted {formatDate(deletedAt)})
        </option>
      ))}
    </Select>
  );
}

function PackForm({ today }: { today: string }) {
  const [from, setFrom] = useState(addDays(today, -364));
  const [to, setTo] = useState(today);
  const [groupId, setGroupId] = useState('');
  const [hasCertificates, setHasCertificates] = useState(true);
  const fromFault = faultIn(from) ?? (from > today ? 'Choose today or an earlier date' : undefined);
  const toFault =
    faultIn(to) ?? (!fromFault && to < from ? 'Choose a date on or after the first' : undefined);
  const pack = useAction(() =>
    download('/api/v1/organisation/evidence', {
      from,
      to,
      groupId: groupId || undefined,
      certificates: String(hasCertificates),
    }),
  );
  return (
    <div className="space-y-5">
      <div className="grid grid-cols-1 items-end gap-4 sm:max-w-md sm:grid-cols-2">
        <TextField
          label="From"
          type="date"
          value={from}
          error={fromFault}
          onChange={({ target }) => setFrom(target.value)}
        />
        <TextField
          label="To"
          type="date"
          value={to}
          error={toFault}
          onChange={({ target }) => setTo(target.value)}
        />
      </div>
      <PackGroup value={groupId} onChange={setGroupId} />
      <Checkbox
        label="Include the certificates’ PDFs"
        hint="A pack can hold 5,000. For more, choose fewer dates or leave them out."
        checked={hasCertificates}
        onChange={({ target }) => setHasCertificates(target.checked)}
      />
      {pack.error && (
        <Alert tone="error" title="The pack could not be made">
          {messageOf(pack.error)}
        </Alert>
      )}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <Button
          disabled={Boolean(fromFault ?? toFault)}
          busy={pack.isPending}
          onClick={() => pack.mutate()}
        >
          {!pack.isPending && <Download />}
          Download evidence pack
        </Button>
        <p role="status" className="text-sm text-muted">
          {pack.isPending &&
            'Making your pack. A large one takes a few minutes, so keep this page open.'}
        </p>
      </div>
    </div>
  );
}

const EvidencePack = () => (
  <Card
    title="Evidence pack"
    description="One zip file for an auditor or insurer: a PDF summary, the records as CSV and the syllabus as it was taught. It includes leavers and earlier cycles."
  >
    <Loaded
      query={useGet('/api/v1/organisation/programme')}
      failure="Failed to load the evidence pack’s form"
    >
      {({ today }) => <PackForm today={today} />}
    </Loaded>
  </Card>
);

export function Evidence() {
  const { isTeam, list, among } = useReport();
  return (
    <div className="space-y-4">
      {!isTeam && <EvidencePack />}
      <Card
        title="Progress by module"
        description="A row for each current person, with the day on which they passed each module in this cycle."
        actions={
          <>
            <GroupFilter list={list} />
            <ExportCsv report="progress" name="progress by module" filters={among} />
          </>
        }
      />
    </div>
  );
}
