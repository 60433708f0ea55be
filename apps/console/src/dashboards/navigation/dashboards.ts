import {
  BellRing,
  Boxes,
  Building2,
  CalendarCheck,
  ChartNoAxesColumn,
  CreditCard,
  FileCheck,
  FileText,
  History,
  IdCard,
  LayoutDashboard,
  ListChecks,
  MailCheck,
  Network,
  Palette,
  Plug,
  Printer,
  Settings,
  Upload,
  UserCheck,
  UserPlus,
  Users,
  type LucideIcon,
} from 'lucide-react';

export interface DashboardPage {
  /** Its `?tab=`, and where two pages share one, its `?section=`. */
  tab: string;
  section?: string;
  label: string;
  /** Shown in place of the label on a phone. It must be part of the label. */
  short?: string;
  icon: LucideIcon;
  /** The server still gives records once a subscription has ended, and lets keys be revoked. */
  isOpenInLapse?: boolean;
  /** Set on an admin's page that is worth reading, once its controls ask `useMayChange`. */
  isOpenToViewers?: boolean;
}

export interface Dashboard {
  path: string;
  title: string;
  /** The page for an address that names none. */
  home: string;
  groups: { title?: string; pages: DashboardPage[] }[];
}

const OVERVIEW = { tab: 'overview', label: 'Overview', icon: LayoutDashboard };
const ASSIGN = { tab: 'assign', label: 'Assign Employees', icon: UserCheck };
const TEAMS = { tab: 'teams', label: 'Team Overview', icon: Network };
const REMINDER_LIST = { tab: 'reminder-list', label: 'Reminder List', icon: Printer };
const REPORTS = { tab: 'reports', label: 'Reports', icon: ChartNoAxesColumn, isOpenInLapse: true };
const EVIDENCE = {
  tab: 'reports',
  section: 'evidence',
  label: 'Evidence',
  icon: FileCheck,
  isOpenInLapse: true,
};
const CARDS = { tab: 'cards', label: 'Sign-in Cards', icon: IdCard };

export const ADMIN: Dashboard = {
  path: '/dashboard/admin',
  title: 'Admin Dashboard',
  home: 'overview',
  groups: [
    { pages: [{ ...OVERVIEW, isOpenInLapse: true, isOpenToViewers: true }] },
    {
      title: 'People',
      pages: [
        {
          tab: 'users',
          label: 'Manage Users',
          icon: Users,
          isOpenInLapse: true,
          isOpenToViewers: true,
        },
        { tab: 'create', label: 'Create Users', icon: UserPlus },
        { tab: 'import', label: 'Import', icon: Upload },
        { tab: 'groups', label: 'Groups', icon: Boxes, isOpenToViewers: true },
        { ...TEAMS, isOpenToViewers: true },
        ASSIGN,
        {
          tab: 'verification',
          label: 'Send Verification Link',
          short: 'Verification',
          icon: MailCheck,
        },
        CARDS,
      ],
    },
    {
      title: 'Training',
      pages: [
        { tab: 'assignments', label: 'Assignments', icon: CalendarCheck, isOpenToViewers: true },
        { tab: 'reminders', label: 'Reminders', icon: BellRing },
        { ...REMINDER_LIST, isOpenToViewers: true },
      ],
    },
    {
      title: 'Reports',
      pages: [
        { ...REPORTS, isOpenToViewers: true },
        { ...EVIDENCE, isOpenToViewers: true },
        {
          tab: 'audit',
          label: 'Audit Trail',
          icon: History,
          isOpenInLapse: true,
          isOpenToViewers: true,
        },
      ],
    },
    {
      title: 'Settings',
      pages: [
        { tab: 'branding', label: 'Branding', icon: Palette },
        { tab: 'integrations', label: 'Integrations', icon: Plug, isOpenInLapse: true },
        {
          tab: 'account',
          label: 'Manage Account',
          short: 'Account',
          icon: CreditCard,
          isOpenInLapse: true,
        },
      ],
    },
  ],
};

const forViewers = (page: DashboardPage) =>
  page.isOpenToViewers ? { ...page, label: page.label.replace(/^Manage /, '') } : [];

export const VIEWER: Dashboard = {
  ...ADMIN,
  title: 'Viewer Dashboard',
  groups: ADMIN.groups
    .map((group) => ({ ...group, pages: group.pages.flatMap(forViewers) }))
    .filter(({ pages }) => pages.length > 0),
};

const teamDashboard = (reports: DashboardPage[]): Dashboard => ({
  path: '/dashboard/manager',
  title: 'Manager Dashboard',
  home: 'employees',
  groups: [
    { pages: [OVERVIEW] },
    {
      title: 'People',
      pages: [
        { tab: 'employees', label: 'My Employees', icon: Users },
        { tab: 'progress', label: 'Employee Progress', icon: ListChecks },
        TEAMS,
        REMINDER_LIST,
        ASSIGN,
        CARDS,
      ],
    },
    { title: 'Reports', pages: reports },
  ],
});

export const MANAGER = teamDashboard([REPORTS, EVIDENCE]);
/** An admin's evidence covers the whole organisation, so it is on their own dashboard. */
export const ADMIN_AS_MANAGER = teamDashboard([REPORTS]);

export const QUINL: Dashboard = {
  path: '/dashboard/quinl',
  title: 'Master Dashboard',
  home: 'users',
  groups: [
    {
      title: 'People',
      pages: [
        { tab: 'users', label: 'User Management', icon: Users },
        { tab: 'create', label: 'Create User', icon: UserPlus },
        { tab: 'verification', label: 'Send Verification', icon: MailCheck },
      ],
    },
    {
      title: 'Customers',
      pages: [
        { tab: 'admins', label: 'Admin Accounts', icon: Building2 },
        { tab: 'quotes', label: 'Quotes', icon: FileText },
        { tab: 'analytics', label: 'Analytics', icon: ChartNoAxesColumn },
      ],
    },
    { title: 'Settings', pages: [{ tab: 'settings', label: 'System Settings', icon: Settings }] },
  ],
};
