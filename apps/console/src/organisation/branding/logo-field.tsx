import { LOGO_LIMITS, type Logo } from '@cybershield/core';
import { Button, Field, Spinner } from '@cybershield/ui';
import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { api } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { readLogo } from './read-logo';

const HINT = `PNG, JPEG or SVG, up to ${LOGO_LIMITS.bytes / 1024} kB and ${LOGO_LIMITS.side} pixels a side.`;
const INPUT =
  'block w-full rounded-lg text-sm text-transparent file:min-h-11 file:cursor-pointer file:rounded-lg file:border file:border-edge file:bg-surface file:px-4 file:font-semibold file:text-ink';

interface Props {
  logo: Logo | null;
  error?: string;
  onChange: (logo: Logo | null) => void;
}

export function LogoField({ logo, error, onChange }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const upload = useMutation({
    mutationKey: ['logo'],
    mutationFn: async (file: File) =>
      api.post('/api/v1/organisation/brand/logos', { body: await readLogo(file) }),
    onSuccess: (uploaded) => onChange(uploaded),
  });
  function remove() {
    upload.reset();
    onChange(null);
    input.current?.focus();
  }

  return (
    <Field label="Logo" hint={HINT} error={upload.error ? messageOf(upload.error) : error}>
      {(control) => (
        <>
          {logo && (
            <div className="mb-2 flex items-center justify-between gap-3 rounded-xl border bg-quiet p-2">
              <img
                src={logo.url}
                alt="Your logo"
                style={{ background: logo.backdrop }}
                className="h-14 min-w-0 rounded-sm object-contain p-1.5"
              />
              <Button variant="ghost" size="sm" className="shrink-0" onClick={remove}>
                Remove<span className="sr-only"> logo</span>
              </Button>
            </div>
          )}
          <input
            {...control}
            ref={input}
            type="file"
            accept="image/png,image/jpeg,image/svg+xml"
            className={INPUT}
            onChange={({ target }) => {
              const [file] = target.files ?? [];
              if (file) upload.mutate(file);
              // So that the same file can be chosen again.
              target.value = '';
            }}
          />
          {upload.isPending && <Spinner className="absolute right-2 bottom-3 size-5" />}
        </>
      )}
    </Field>
  );
}
