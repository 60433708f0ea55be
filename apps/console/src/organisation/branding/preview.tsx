import type { Brand, BrandSettings } from '@cybershield/core';
import { CyberCourse } from '@cybershield/player';
import { useSite } from '@cybershield/site';
import { Card, Switch, Tabs, useTheme } from '@cybershield/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '../../kit/api/client';
import { Loaded } from '../../kit/api/loaded';
import { MailPreview } from '../../kit/dashboard/mail-preview';
import { CertificatePreview } from './certificate-preview';

/** The real player, on a module that needs no token and records nothing. */
function Lesson({ brand, isDark }: { brand: Brand; isDark: boolean }) {
  const course = useSite().courses.find(({ modules }) => modules.some(({ free }) => free));
  return (
    <div className="[&_[part~=notice]]:hidden!">
      <CyberCourse
        server={location.origin}
        course={course?.id}
        module={course?.modules.find(({ free }) => free)?.id}
        moduleOnly
        theme={isDark ? 'dark' : 'light'}
        brand={brand}
      />
    </div>
  );
}

export function Preview(props: { draft: BrandSettings; organisationName: string }) {
  const pageIsDark = useTheme() === 'dark';
  const [chosen, setDark] = useState<boolean>();
  const isDark = chosen ?? pageIsDark;
  const [tab, setTab] = useState('lesson');
  const query = useQuery({
    queryKey: ['brand-preview', props.draft],
    queryFn: () => api.post('/api/v1/organisation/brand/preview', { body: props.draft }),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    meta: { isReadOnce: true },
    gcTime: 0,
  });
  const staged = (value: string, label: string, content: ReactNode) => ({
    value,
    label,
    content: (
      <div className={`rounded-xl p-2 sm:p-5 ${isDark ? 'bg-[#070b14]' : 'bg-[#eef2f8]'}`}>
        {content}
      </div>
    ),
  });

  return (
    <Card
      title="Preview"
      description="It follows your changes as you make them."
      actions={<Switch label="Dark" checked={isDark} onChange={() => setDark(!isDark)} />}
      className="lg:sticky lg:top-20"
    >
      <Loaded query={query} failure="The preview could not be drawn">
        {({ brand, mail }) => (
          <Tabs
            label="What to preview"
            value={tab}
            onChange={setTab}
            tabs={[
              staged('lesson', 'Lesson', <Lesson brand={brand} isDark={isDark} />),
              staged('mail', 'Email', <MailPreview from={brand.productName} {...mail} />),
              staged('certificate', 'Certificate', <CertificatePreview brand={brand} {...props} />),
            ]}
          />
        )}
      </Loaded>
    </Card>
  );
}
