export { BrandContext, brandCss, brandIcon, useHomePath, useProductName } from './brand/brand';
export { Logo, LogoMark } from './brand/logo';

export { Button, buttonClass, ButtonLink, type ButtonProps } from './controls/button';
export { CopyButton } from './controls/copy-button';
export { Field } from './controls/field';
export { Menu, type MenuItem } from './controls/menu';
export { INPUT_CLASS, PasswordField, Select, Textarea, TextField } from './controls/text-fields';
export { Checkbox, Switch } from './controls/toggles';
export { useSingleFlight } from './controls/use-single-flight';

export { Alert } from './feedback/alert';
export { Badge } from './feedback/badge';
export { EmptyState } from './feedback/empty-state';
export { ErrorBoundary } from './feedback/error-boundary';
export { Loading, Spinner } from './feedback/loading';
export { Meter } from './feedback/meter';
export { rewordToasts, toast, useToasts } from './feedback/toast';
export type { Tone } from './feedback/tones';

export { Accordion } from './layout/accordion';
export { Card } from './layout/card';
export { ConfirmDialog, Dialog, DialogActions } from './layout/dialog';
export { PageHeader } from './layout/page-header';
export { Tabs, type Tab } from './layout/tabs';

export { ConnectionBar } from './shell/connection-bar';
export { Footer } from './shell/footer';
export { Header, HeaderLink, type NavItem } from './shell/header';
export { focusPage, fullTitle, useFocusAfterNavigation, usePageTitle } from './shell/navigation';
export { OLD_BROWSER_SCRIPT, OldBrowserNotice } from './shell/old-browser';
export { Sheet, useSheet } from './shell/sheet';
export { Shell } from './shell/shell';
export { THEME_SCRIPT, ThemeToggle, useTheme } from './shell/theme';
