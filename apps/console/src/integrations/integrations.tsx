import { Loading } from '@cybershield/ui';
import { Suspense } from 'react';
import { useSearchParams } from 'react-router';
import { SectionLinks } from '../kit/dashboard/section-links';
import { sectionPath } from './paths';
import { SECTIONS } from './sections';

export function Integrations() {
  const [params] = useSearchParams();
  const current = SECTIONS.find(({ id }) => id === params.get('section')) ?? SECTIONS[0];
  return (
    <>
      <SectionLinks
        label="Integrations"
        sections={SECTIONS}
        current={current.id}
        pathOf={sectionPath}
      />
      <Suspense key={current.id} fallback={<Loading />}>
        <current.Screen />
      </Suspense>
    </>
  );
}
