import { SITE_PAGES } from '@cybershield/site';
import { createElement, type ComponentType } from 'react';
import type { Access } from '../session/access';

export interface Page {
  /** In react-router's form. */
  path: string;
  title: string;
  /** Fetches the screen when it is first visited. A path without one shows "Page Not Found". */
  load?: () => Promise<ComponentType>;
  /** Without it, the page is open to anyone. */
  access?: Access;
  /** Set on the few pages that someone signed in by card may open. */
  isOpenToCards?: boolean;
  /** Its link in the header, for those who may open it. */
  link?: string;
  /** Drawn without the header and footer. */
  bare?: boolean;
  /** Takes the whole width, with no side navigation beside it. */
  isWide?: boolean;
  /** May be loaded in a sign-in pop-up, which has to keep its opener. */
  keepsOpener?: boolean;
  /** Whose brand it wears: that of whoever is logged in, unless set. */
  brand?: 'address' | 'ours';
}

const login = async () => (await import('../account/sign-in/login')).Login;

const preload = async (path: string): Promise<unknown> =>
  APP_PAGES.find((page) => page.path === path)?.load?.();

/** The application's pages. The router, the header and the server all follow this list. */
export const APP_PAGES: Page[] = [
  { path: '/login', title: 'Log In', load: login, keepsOpener: true },
  { path: '/register', title: 'Sign Up', load: login },
  {
    path: '/card',
    title: 'Sign In With Your Card',
    load: async () => (await import('../account/card/card-sign-in')).CardSignIn,
    isOpenToCards: true,
  },
  {
    path: '/forgot-password',
    title: 'Forgot Password',
    load: async () => (await import('../account/links/forgot-password')).ForgotPassword,
  },
  {
    path: '/reset-password',
    title: 'Reset Password',
    load: async () => (await import('../account/links/reset-password')).ResetPassword,
  },
  {
    path: '/verification-success',
    title: 'Email Verification',
    load: async () => (await import('../account/links/verification')).Verification,
  },
  {
    path: '/confirm-address',
    title: 'Your New Address',
    load: async () => (await import('../account/links/confirm-address')).ConfirmAddress,
    access: {
      signedOut: {
        tone: 'info',
        title: 'Log in to confirm your new address',
        text: 'Use your current address and password.',
      },
    },
  },
  {
    path: '/invitation',
    title: 'Invitation',
    brand: 'address',
    load: async () => (await import('../account/invitation/invitation')).Invitation,
  },
  {
    path: '/embed/sign-in',
    title: 'Log In',
    load: async () => (await import('../account/sign-in/pop-up')).PopUp,
    brand: 'address',
    bare: true,
    isOpenToCards: true,
    keepsOpener: true,
  },
  {
    path: '/checkout',
    title: 'Your Order',
    brand: 'ours',
    load: async () => (await import('../organisation/billing/checkout')).Checkout,
  },
  {
    path: '/payment-success',
    title: 'Your Payment',
    brand: 'ours',
    load: async () => (await import('../organisation/billing/payment-success')).PaymentSuccess,
  },
  {
    path: '/demo',
    title: 'Demo',
    brand: 'ours',
    async load() {
      const { Demo } = await import('./demo/demo');
      return () => createElement(Demo, { preload });
    },
  },
  {
    path: '/demo/certificate',
    title: 'Sample Certificate',
    load: async () => (await import('./demo/sample-certificate')).SampleCertificate,
  },
  {
    path: '/courses/:courseId/:moduleId?',
    title: 'Course',
    isWide: true,
    isOpenToCards: true,
    load: async () => (await import('../learning/courses/course')).Course,
    access: {
      roles: ['employee', 'manager', 'viewer', 'admin', 'quinl'],
      signedOut: {
        tone: 'info',
        title: 'Authentication Required',
        text: 'Please log in to access course content.',
      },
      denied: { title: 'Course Access Restricted' },
      otherwise: '/courses',
    },
  },
  {
    path: '/dashboard/admin',
    title: 'Admin Dashboard',
    link: 'Admin',
    load: async () => (await import('../dashboards/admin/admin-dashboard')).AdminDashboard,
    access: { roles: ['viewer', 'admin'] },
  },
  {
    path: '/dashboard/manager',
    title: 'Manager Dashboard',
    link: 'Manager',
    load: async () => (await import('../dashboards/manager/manager-dashboard')).ManagerDashboard,
    access: { roles: ['manager', 'admin'] },
  },
  {
    path: '/members/:memberId',
    title: 'Training Record',
    load: async () => (await import('../people/members/member-page')).MemberPage,
    access: { roles: ['manager', 'viewer', 'admin'] },
  },
  {
    path: '/sign-in-cards',
    title: 'Sign-in Cards',
    load: async () => (await import('../people/cards/cards-redirect')).CardsRedirect,
    access: { roles: ['manager', 'admin'] },
  },
  {
    path: '/dashboard/quinl',
    title: 'Master Dashboard',
    link: 'Quinl',
    load: async () => (await import('../dashboards/quinl/quinl')).Quinl,
    access: { roles: ['quinl'] },
  },
  {
    path: '/security',
    title: 'Security Dashboard',
    link: 'Security',
    load: async () => (await import('../organisation/security/security')).Security,
    access: {
      roles: ['quinl'],
      denied: {
        title: 'Access denied.',
        text: 'This security dashboard requires Quinl privileges.',
      },
    },
  },
  {
    path: '/profile',
    title: 'Your Profile',
    link: 'Profile',
    isOpenToCards: true,
    load: async () => (await import('../learning/profile/profile')).Profile,
    access: {},
  },
  {
    path: '/profile/settings',
    title: 'Account Settings',
    load: async () => (await import('../account/settings/settings')).Settings,
    access: {},
  },
  {
    path: '/mfa-settings',
    title: 'MFA Settings',
    load: async () => (await import('../account/mfa/settings')).MfaSettings,
    access: {},
  },
];

/** The public pages are the operator's, but members choose from the list of courses too. */
export function brandSourceOf(page: Page): 'address' | 'session' | null {
  const isPublic = page.path !== '/courses' && SITE_PAGES.some((each) => each === page);
  return isPublic || page.brand === 'ours' ? null : (page.brand ?? 'session');
}
