/** The address of a section, with any parameters of its own. */
export const sectionPath = (section: string, params?: Record<string, string>): string =>
  `/dashboard/admin?${new URLSearchParams({ tab: 'integrations', section, ...params })}`;
