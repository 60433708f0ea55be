import { typedDaySchema } from '@cybershield/core';
import { TextField } from '@cybershield/ui';
import { useRef, type ComponentProps } from 'react';
import type { RegisterOptions, UseFormRegisterReturn } from 'react-hook-form';

/** With its example in the order that the field shows. */
export const daySchema = typedDaySchema('31/01/2027');

interface Props<Name> extends Omit<ComponentProps<typeof TextField>, 'form' | 'name'> {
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
  const input = useRef<HTMLInputElement>(null);
  const { ref, ...registered } = form.register(name, {
    setValueAs: (day: string) => (input.current?.validity.badInput ? 'not a date' : day),
  });
  return (
    <TextField
      type="date"
      max="2099-12-31"
      {...props}
      {...form.field(name)}
      ref={(element) => {
        input.current = element;
        ref(element);
      }}
      // Typing such a date fires no change, and Enter sends the form without a blur.
      onKeyDown={(event) => event.key === 'Enter' && void registered.onChange(event)}
    />
  );
}
