import { Alert, Button, Card, Spinner } from '@cybershield/ui';
import { useState } from 'react';
import { isRetryable, messageOf } from '../../kit/api/errors';
import { useAction } from '../../kit/api/queries';
import { importList, type Choices, type Preview, type StaffList } from './calls';
import { Conflicts } from './conflicts';
import { Doubts } from './doubts';
import { Faults } from './faults';
import { Finish, type Options } from './finish';
import { Columns, DateOrder, Source, StatusWords } from './mapping';
import { Missing } from './missing';
import { Outcomes } from './outcomes';
import { Applying, EarlierImport } from './progress';
import { Result } from './result';
import { Stage } from './stage';
import { usePreview } from './use-preview';

interface Props {
  list: StaffList;
  first: Preview;
  onRestart: () => void;
}

const listOf = (texts: string[]) => texts.map((text) => <p key={text}>{text}</p>);

/** A list from its preview to its result. */
export function Review({ list, first, onRestart }: Props) {
  const { preview, askedWords, choices, choose, check, isChecking, error } = usePreview(
    list,
    first,
  );
  const [options, setOptions] = useState<Options>({ invites: false, skipsFaults: false });
  const { counts, problems, notes, rows, columns, statusWords } = preview;
  const leavers = choices.deactivatesMissing ? counts.missing : 0;
  // Naming the columns settles the unknown ones that are left out, so they are not asked about again.
  const shown = columns.some(({ isUnknown }) => isUnknown)
    ? columns.map(({ field }) => field)
    : undefined;
  const applying = useAction(() =>
    importList(list, { ...choices, columns: choices.columns ?? shown }, options, leavers),
  );

  if (applying.data) {
    const { counts } = applying.data;
    return <Result {...{ list, choices, counts, onRestart }} invited={options.invites} />;
  }
  if (applying.isPending) return <Applying total={counts.add + counts.change + leavers} />;

  // No row is read until every question about the file is settled.
  const isRead = rows.length + counts.fault > 0;
  // Read another way, the list has other rows and other people missing, so those choices are made afresh.
  const reread = (changes: Choices) =>
    choose({ ...changes, deactivatesMissing: false, samePerson: [] });
  const reading = { preview, choices, onChange: reread };
  const wordsWhere = (areAsked: boolean) =>
    statusWords.filter(({ key }) => askedWords.includes(key) === areAsked);
  const retry = (
    <Button variant="secondary" size="sm" onClick={check}>
      Retry
    </Button>
  );
  return (
    <div className="space-y-5">
      <Stage
        title={`Preview of ${list.name ?? 'pasted cells'}`}
        description={!applying.error && 'Nothing has changed yet.'}
        actions={
          <>
            {isChecking && <Spinner className="size-5 self-center text-accent-text" />}
            <Button variant="secondary" size="sm" onClick={onRestart}>
              Choose another list
            </Button>
          </>
        }
      >
        <div className="space-y-5">
          {applying.error && (
            <Alert tone="error" title="The import did not finish">
              {messageOf(applying.error)}
              {isRetryable(applying.error) && ' It is safe to import the same list again.'}
            </Alert>
          )}
          {applying.error && <EarlierImport />}
          {!isRead && (
            <Alert tone="warning" title="Before this list can be read">
              {listOf(problems.map(({ message }) => message))}
            </Alert>
          )}
          <Source {...reading} />
          <DateOrder {...reading} />
          <Columns
            {...reading}
            areUnknown
            legend="Headings that we do not know"
            hint="Say what each holds, or leave it out. Your answers are remembered for your next list."
          />
          <StatusWords
            {...{ choices, onChange: reread, words: wordsWhere(true) }}
            legend="Statuses that we do not know"
            hint="Say what each means. The meaning is remembered, and the word itself is not kept."
          />
          {notes.length > 0 && <Alert className="wrap-anywhere">{listOf(notes)}</Alert>}
        </div>
      </Stage>
      {error && (
        <Alert tone="error" title="The preview could not be updated" actions={retry}>
          {messageOf(error)}
        </Alert>
      )}
      {isRead && !error && (
        <>
          <Doubts {...{ choices, preview }} onChange={choose} />
          <Conflicts {...{ list, choices, preview }} onChange={choose} />
          <Faults {...{ list, choices, preview }} />
          <Outcomes preview={preview} />
        </>
      )}
      {columns.some(({ isUnknown }) => !isUnknown) && (
        <Card title="How the list is read">
          <div className="space-y-6">
            <Columns {...reading} areUnknown={false} legend="What each column holds" />
            <StatusWords
              {...{ choices, onChange: reread, words: wordsWhere(false) }}
              legend="What each status means"
            />
          </div>
        </Card>
      )}
      {isRead && !error && (
        <>
          <Missing
            preview={preview}
            deactivates={leavers > 0}
            onChange={(deactivatesMissing) => choose({ deactivatesMissing })}
          />
          <Finish
            {...{ preview, leavers, options, isChecking }}
            onChange={setOptions}
            onCheck={check}
            onImport={() => applying.mutate(undefined, { onError: check })}
          />
        </>
      )}
    </div>
  );
}
