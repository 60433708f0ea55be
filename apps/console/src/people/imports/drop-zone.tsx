import { Button } from '@cybershield/ui';
import { FileSpreadsheet } from 'lucide-react';
import { useId, useRef, useState, type DragEvent } from 'react';
import { LIMITS } from './read-list';

interface Props {
  isBusy: boolean;
  hasReturned: boolean;
  onFile: (file: File) => void;
}

export function DropZone({ isBusy, hasReturned, onFile }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const limitsId = useId();
  const [isOver, setOver] = useState(false);
  const take = (files: FileList | null) => files?.[0] && !isBusy && onFile(files[0]);
  function track(event: DragEvent) {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') take(event.dataTransfer.files);
  }
  return (
    <div
      onDragOver={track}
      onDragLeave={track}
      onDrop={track}
      className={`flex flex-col items-center gap-3 rounded-xl border-2 border-dashed px-4 py-8 text-center ${isOver ? 'border-accent bg-wash' : 'bg-quiet'}`}
    >
      <FileSpreadsheet className="size-8 text-accent-text" />
      <p className="font-semibold">Drop your staff list here</p>
      <Button
        busy={isBusy}
        // eslint-disable-next-line jsx-a11y/no-autofocus -- the button that had it has gone
        autoFocus={hasReturned}
        aria-describedby={limitsId}
        onClick={() => input.current?.click()}
      >
        {isBusy ? 'Reading the file…' : 'Choose a file'}
      </Button>
      <p id={limitsId} className="text-sm text-muted">
        {LIMITS}
      </p>
      {/* It accepts any kind, since the server names a wrong one and says what to do. */}
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          take(target.files);
          // So that the same file can be chosen again, once mended.
          target.value = '';
        }}
      />
    </div>
  );
}
