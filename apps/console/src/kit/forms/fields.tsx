import type { CookieChoices } from '@cybershield/core';
import { Checkbox, Switch, TextField } from '@cybershield/ui';
import type { ComponentProps } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';

/** A form that has these fields. */
type Having<Name> = { form: { field: (name: Name) => UseFormRegisterReturn } };

export const EmailField = (props: Omit<ComponentProps<typeof TextField>, 'label'>) => (
  <TextField
    label="Email"
    type="email"
    autoComplete="username"
    autoCapitalize="none"
    spellCheck={false}
    {...props}
  />
);

export const NameFields = ({ form }: Having<'firstName' | 'lastName'>) => (
  <div className="grid items-end gap-5 sm:grid-cols-2 sm:gap-4">
    <TextField label="First name" autoComplete="given-name" {...form.field('firstName')} />
    <TextField label="Last name" autoComplete="family-name" {...form.field('lastName')} />
  </div>
);

const accepting = (href: string, title: string) => (
  <>
    I accept the{' '}
    <a href={href} target="_blank" rel="noreferrer" className="link">
      {title}
      <span className="sr-only"> (opens in a new tab)</span>
    </a>
  </>
);

export const TermsFields = ({ form }: Having<'termsAccepted' | 'privacyAccepted'>) => (
  <div className="space-y-3">
    <Checkbox label={accepting('/terms', 'Terms of Service')} {...form.field('termsAccepted')} />
    <Checkbox label={accepting('/privacy', 'Privacy Policy')} {...form.field('privacyAccepted')} />
  </div>
);

export const CookieSwitches = ({ form }: Having<`cookies.${keyof CookieChoices}`>) => (
  <div className="space-y-3">
    <Switch label="Necessary" hint="Keeps you logged in. Always on." checked disabled />
    <Switch
      label="Functional"
      hint="Remembers your choices."
      {...form.field('cookies.functional')}
    />
    <Switch
      label="Analytics"
      hint="Shows us how the site is used."
      {...form.field('cookies.analytics')}
    />
    <Switch
      label="Marketing"
      hint="Measures our advertising."
      {...form.field('cookies.marketing')}
    />
  </div>
);

export const CookieFields = (props: ComponentProps<typeof CookieSwitches>) => (
  <fieldset className="rounded-xl border bg-quiet p-4">
    <legend className="float-left mb-3 w-full font-semibold">Cookie preferences</legend>
    <div className="clear-both">
      <CookieSwitches {...props} />
    </div>
  </fieldset>
);
