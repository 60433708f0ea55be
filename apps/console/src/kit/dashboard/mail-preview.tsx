interface Props {
  from?: string;
  subject: string;
  html: string;
  /** For a message with a list in it. */
  isLong?: boolean;
}

export const MailPreview = ({ from, subject, html, isLong }: Props) => (
  <div className="overflow-hidden rounded-lg border bg-surface">
    <p className="border-b px-4 py-3 text-sm">
      <strong className="block font-semibold">{from}</strong>
      {subject}
    </p>
    {/* A frame whose document is swapped would add a step to the Back button. */}
    <iframe
      key={html}
      title="Sample email"
      sandbox=""
      srcDoc={html}
      className={`block w-full ${isLong ? 'h-176' : 'h-136'}`}
    />
  </div>
);
