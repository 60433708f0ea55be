export const MANAGE_ACCOUNT = '/dashboard/admin?tab=account';
