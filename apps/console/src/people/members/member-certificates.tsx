import { Button, buttonClass, Card, TextField, toast } from '@cybershield/ui';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { z } from 'zod';
import { api, request } from '../../kit/api/client';
import { useAction } from '../../kit/api/queries';
import { saveFile } from '../../kit/api/save-file';
import { useApiForm } from '../../kit/forms/use-api-form';
import { formatDate } from '../../kit/dashboard/dates';
import { FormDialog } from './form-dialog';
import type { MemberRecord } from './member';
import { NO_AUTOFILL } from './newcomer-fields';
import { nameSchema } from './schemas';

interface Props {
  memberId: string;
  certificate: MemberRecord['certificates'][number];
}

const schema = z.object({ name: nameSchema });

const paramsOf = ({ memberId, certificate }: Props) => ({
  path: { memberId, certificateId: certificate.id },
});

async function download(props: Props) {
  const pdf = await request('get', '/api/v1/members/{memberId}/certificates/{certificateId}/pdf', {
    params: paramsOf(props),
    parseAs: 'blob',
  });
  const { name, title } = props.certificate;
  saveFile(`${name} - ${title}.pdf`, pdf as Blob);
}

function CorrectName({ onClose, ...props }: Props & { onClose: () => void }) {
  const form = useApiForm({
    schema,
    defaultValues: { name: props.certificate.name },
    async send(body) {
      await api.patch('/api/v1/members/{memberId}/certificates/{certificateId}', {
        params: paramsOf(props),
        body,
      });
      toast.success('The name has been corrected');
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title="Correct the name"
      description={`Certificate ${props.certificate.number} keeps its number and date. The correction goes in the audit trail.`}
      failureTitle="Failed to correct the name"
      onClose={onClose}
    >
      <TextField label="Name on the certificate" {...NO_AUTOFILL} {...form.field('name')} />
    </FormDialog>
  );
}

function Row({ canCorrect, ...props }: Props & { canCorrect: boolean }) {
  const { id, title, name, issuedAt, number, verifyUrl } = props.certificate;
  const [isCorrecting, setCorrecting] = useState(false);
  const { mutate, isPending } = useAction(download, { failure: 'Failed to download certificate' });
  const look = { variant: 'ghost', size: 'sm', className: 'px-2!' } as const;
  return (
    <li className="py-4 text-sm first:pt-0 last:pb-0">
      <h3 id={id} className="font-semibold">
        {title}
      </h3>
      <p className="text-muted">Issued to {name}</p>
      <p className="text-muted">
        {formatDate(issuedAt)} · <span className="text-xs whitespace-nowrap">No. {number}</span>
      </p>
      <div className="mt-2 flex flex-wrap gap-1">
        <Button
          {...look}
          variant="secondary"
          busy={isPending}
          aria-describedby={id}
          onClick={() => mutate(props)}
        >
          {!isPending && <Download />}
          Download
        </Button>
        <a
          href={verifyUrl}
          target="_blank"
          rel="noreferrer"
          aria-describedby={id}
          className={buttonClass(look)}
        >
          Verify<span className="sr-only"> (opens in a new tab)</span>
        </a>
        {canCorrect && (
          <Button {...look} aria-describedby={id} onClick={() => setCorrecting(true)}>
            Correct name
          </Button>
        )}
      </div>
      {isCorrecting && <CorrectName {...props} onClose={() => setCorrecting(false)} />}
    </li>
  );
}

export function MemberCertificates({
  record,
  canCorrect,
}: {
  record: MemberRecord;
  canCorrect: boolean;
}) {
  const { member, certificates } = record;
  return (
    <Card
      title="Certificates"
      description={certificates.length === 0 && 'None yet. Each completed course earns one.'}
    >
      {certificates.length > 0 && (
        <ul className="divide-y">
          {certificates.map((certificate) => (
            <Row
              key={certificate.id}
              memberId={member.id}
              certificate={certificate}
              canCorrect={canCorrect}
            />
          ))}
        </ul>
      )}
    </Card>
  );
}
