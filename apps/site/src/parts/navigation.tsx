import { Footer, type NavItem } from '@cybershield/ui';
import { useSite } from '../data';

export const SITE_LINKS: NavItem[] = [
  { label: 'Home', to: '/' },
  { label: 'Courses', to: '/courses' },
  { label: 'Pricing', to: '/pricing' },
  { label: 'About', to: '/about' },
  { label: 'Demo', to: '/demo' },
];

export const LEGAL_LINKS: NavItem[] = [
  { label: 'Privacy Policy', to: '/privacy-policy' },
  { label: 'Terms of Service', to: '/terms-of-service' },
  { label: 'Cookie Policy', to: '/cookie-policy' },
];

export function SiteFooter() {
  return (
    <Footer
      tagline="Short, practical security awareness training for UK organisations."
      quickLinks={[...SITE_LINKS, { label: 'FAQ', to: '/faq' }]}
      legalLinks={LEGAL_LINKS}
      operator={useSite().operator}
    />
  );
}
