import { Tabs } from '@cybershield/ui';
import type { ComponentProps } from 'react';
import { useSearchParams } from 'react-router';

type Props = Pick<ComponentProps<typeof Tabs<string>>, 'label' | 'tabs'>;

/** Tabs chosen by `?tab=`, the first by default. A new tab starts with no search, filter or page. */
export function UrlTabs({ label, tabs }: Props) {
  const [params, setParams] = useSearchParams();
  const current = tabs.find(({ value, disabled }) => value === params.get('tab') && !disabled);
  const value = (current ?? tabs.find(({ disabled }) => !disabled))?.value ?? '';
  function open(tab: string) {
    // A press and the focus that follows it both ask, and Back should undo them in one step.
    if (new URLSearchParams(location.search).get('tab') !== tab) setParams({ tab });
  }
  return <Tabs label={label} tabs={tabs} value={value} onChange={open} />;
}
