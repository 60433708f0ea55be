import { Alert, Button, Card, Textarea } from '@cybershield/ui';
import { messageOf } from '../../kit/api/errors';
import { DownloadTemplate, ExportMembers } from './downloads';
import { DropZone } from './drop-zone';
import { EarlierImport } from './progress';
import { Remembered } from './remembered';
import { RecentImports } from './undo';

const NEEDS = [
  'A name for each person, and an email address or a staff number.',
  'If you have them: manager, department, job title, location, start and end dates, language, groups and status.',
  'Lists from Excel, Google Workspace, Microsoft 365, Entra and HR systems can come as they are, with columns in any order.',
  'People who are already here are updated, not added twice. An empty cell erases nothing.',
];

interface Props {
  pasted: string;
  /** What was last chosen, which is being read or has failed. */
  source?: File | string;
  isReading: boolean;
  error: Error | null;
  hasReturned: boolean;
  onPaste: (text: string) => void;
  onChoose: (source: File | string) => void;
}

export function ChooseList(props: Props) {
  const { pasted, source, isReading, error, hasReturned, onPaste, onChoose } = props;
  const file = source instanceof File ? source : undefined;
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_22rem]">
      <div className="space-y-5">
        <Card title="Import people" description="You will see a preview before anything changes.">
          <div className="space-y-5">
            <EarlierImport />
            {error && file && (
              <Alert
                tone="error"
                title={`${file.name} could not be read`}
                className="wrap-anywhere"
              >
                {messageOf(error)}
              </Alert>
            )}
            <DropZone isBusy={isReading && !!file} hasReturned={hasReturned} onFile={onChoose} />
            <Textarea
              label="Or paste cells"
              hint="Copy them from a spreadsheet, with their headings."
              error={error && !file ? messageOf(error) : undefined}
              wrap="off"
              spellCheck={false}
              value={pasted}
              onChange={({ target }) => onPaste(target.value)}
            />
            <Button variant="secondary" busy={isReading && !file} onClick={() => onChoose(pasted)}>
              Preview pasted cells
            </Button>
          </div>
        </Card>
        <Remembered />
      </div>
      <div className="space-y-5">
        <RecentImports />
        <Card title="What the list needs">
          <ul className="list-disc space-y-2 pl-5 text-sm/6 text-muted">
            {NEEDS.map((need) => (
              <li key={need}>{need}</li>
            ))}
          </ul>
          <div className="mt-5 space-y-3 border-t pt-5">
            <p className="text-sm/6 text-muted">
              To change many people at once, export them, edit the file and import it again.
            </p>
            <div className="flex flex-wrap gap-2">
              <ExportMembers />
              <DownloadTemplate />
            </div>
          </div>
        </Card>
      </div>
    </div>
  );
}
