import { brandedTitle, printColours, type Brand, type BrandSettings } from '@cybershield/core';
import { Button } from '@cybershield/ui';
import { BadgeCheck, Download, QrCode } from 'lucide-react';
import { request } from '../../kit/api/client';
import { useAction } from '../../kit/api/queries';
import { saveFile } from '../../kit/api/save-file';

async function downloadSample(body: BrandSettings) {
  const path = '/api/v1/organisation/brand/sample-certificate';
  const pdf = await request('post', path, { body, parseAs: 'blob' });
  saveFile('Sample certificate.pdf', pdf as Blob);
}

interface Props {
  brand: Brand;
  draft: BrandSettings;
  organisationName: string;
}

/** A likeness that keeps up with typing. The button gives the real thing. */
export function CertificatePreview({ brand, draft, organisationName }: Props) {
  const { productName, logo, signatory } = brand;
  const { deep, tint } = printColours(draft.accent);
  const download = useAction(downloadSample, { failure: 'The sample could not be made' });
  const aside = 'text-[2cqi] text-[#535c6c] italic';
  return (
    <div className="@container">
      <div className="bg-[#fff] p-[3cqi] font-serif text-[#1b2230] shadow-card">
        <div
          style={{ borderColor: tint, outlineColor: deep }}
          className="flex aspect-[559/384] flex-col items-center justify-between border-[1.8cqi] border-double p-[2.5cqi] text-center wrap-anywhere outline"
        >
          <div style={{ color: deep }} className="text-[2.4cqi]">
            {logo && (
              <img
                src={logo.url}
                alt=""
                style={{ background: logo.backdrop }}
                className="mx-auto h-[6.5cqi] max-w-[26cqi] object-contain p-[0.5cqi]"
              />
            )}
            <p>{productName}</p>
            <p className="text-[3.2cqi] tracking-widest">CERTIFICATE OF COMPLETION</p>
          </div>
          <div>
            <p className={aside}>This is to certify that</p>
            <p className="text-[6cqi]/tight">Sam Sample</p>
            <p className={aside}>of {organisationName} has completed the course</p>
            <p style={{ color: deep }} className="text-[3.5cqi]">
              {brandedTitle('CyberShield Basics', brand)}
            </p>
          </div>
          <div className="grid w-full grid-cols-3 items-center justify-items-center">
            <div className="w-full">
              <p className="text-[2.6cqi] italic">{signatory?.name}</p>
              <p className={`${aside} ${signatory ? 'border-t border-current' : ''}`}>
                {signatory ? signatory.title : 'Date and number'}
              </p>
            </div>
            <BadgeCheck color={deep} strokeWidth={1} className="size-[9cqi]" />
            <QrCode strokeWidth={1.5} className="size-[9cqi]" />
          </div>
        </div>
      </div>
      <div className="mt-4 flex justify-center">
        <Button
          variant="secondary"
          busy={download.isPending}
          onClick={() => download.mutate(draft)}
        >
          <Download />
          Download a sample PDF
        </Button>
      </div>
    </div>
  );
}
