import { typedDaySchema } from '@cybershield/core';
import { TextField } from '@cybershield/ui';
import { useId, type ComponentProps } from 'react';
import type { RegisterOptions, UseFormRegisterReturn } from 'react-hook-form';

/** With its example in the order that the field shows. */
export const daySchema = typedDaySchema('31/01/2027');

interface Props<Name> extends Omit<ComponentProps<typeof TextField>, 'form' | 'name' | 'id'> {
  form: {
    field: (name: Name) => UseFormRegisterReturn;
    register: (name: Name, options: Pick<RegisterOptions, 'setValueAs'>) => UseFormRegisterReturn;
  };
  name: NoInfer<Name>;
}

/**
 * A browser gives 31 February, or half a date, as an empty value. This gives the form one that no
 * date check accepts, so that empty means that nothing was typed.
 */
export function DateField<Name extends string>({ form, name, ...props }: Props<Name>) {
  const id = useId();
  const isUnreadable = () =>
    (document.getElementById(id) as HTMLInputElement | null)?.validity.badInput;
  const registered = form.register(name, {
    setValueAs: (day: string) => (isUnreadable() ? 'not a date' : day),
  });
  return (
    <TextField
      type="date"
      max="2099-12-31"
      {...props}
      {...form.field(name)}
      id={id}
      // Typing such a date fires no change, and Enter sends the form without a blur.
      onKeyDown={(event) => event.key === 'Enter' && void registered.onChange(event)}
    />
  );
}
