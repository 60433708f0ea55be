import { Globe, GraduationCap, Package, Webhook, type LucideIcon } from 'lucide-react';
import { lazy, type ComponentType } from 'react';

interface Section {
  /** Its `?section=` in the URL. */
  id: string;
  label: string;
  icon: LucideIcon;
  Screen: ComponentType;
}

const onDemand = (load: () => Promise<ComponentType>) =>
  lazy(async () => ({ default: await load() }));

/** The parts of the Integrations tab, of which the first is the default. All stay open in a lapse. */
export const SECTIONS: [Section, ...Section[]] = [
  {
    id: 'site',
    label: 'Your own site',
    icon: Globe,
    Screen: onDemand(async () => (await import('./own-site')).OwnSite),
  },
  {
    id: 'lms',
    label: 'LMS',
    icon: GraduationCap,
    Screen: onDemand(async () => (await import('./lms/lms')).Lms),
  },
  {
    id: 'scorm',
    label: 'SCORM',
    icon: Package,
    Screen: onDemand(async () => (await import('./scorm/scorm')).Scorm),
  },
  {
    id: 'webhooks',
    label: 'Webhooks',
    icon: Webhook,
    Screen: onDemand(async () => (await import('./webhooks/webhooks')).Webhooks),
  },
];
