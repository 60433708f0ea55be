import { CopyButton } from '@cybershield/ui';
import type { Connection } from './connection';
import { GUIDES } from './guides';

function Value({ text }: { text: string }) {
  const code = (
    <code className="text-[0.8125rem] break-all whitespace-pre-wrap text-muted">{text}</code>
  );
  if (!text.includes('\n')) return code;
  return (
    <details>
      <summary className="w-fit rounded py-0.5 text-muted">Show the JSON</summary>
      {code}
    </details>
  );
}

/** What an admin copies into their LMS, under that LMS's own names. */
export function ToolValues({ connection: { kind, tool } }: { connection: Connection }) {
  return (
    <ul aria-label="Values for your LMS" className="divide-y rounded-xl border">
      {Object.entries(GUIDES[kind].values(tool)).map(([label, value]) => (
        <li key={label} className="flex items-start gap-3 py-2 pr-2 pl-4 text-sm">
          <div className="min-w-0 flex-1">
            <p className="font-semibold">{label}</p>
            <Value text={value} />
          </div>
          <CopyButton text={value} aria-label={`Copy: ${label}`}>
            Copy
          </CopyButton>
        </li>
      ))}
    </ul>
  );
}
