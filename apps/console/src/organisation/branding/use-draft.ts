import { brandSettingsSchema, type BrandSettings } from '@cybershield/core';
import { useEffect, useState } from 'react';
import type { BrandForm } from './brand-fields';

const PAUSE_MS = 200;

/** The settings to preview. A field that is half typed keeps the last value that made sense. */
export function useDraft({ getValues, subscribe }: BrandForm): BrandSettings {
  const [draft, setDraft] = useState(() => brandSettingsSchema.parse(getValues()));
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function update(last: BrandSettings) {
      const values = getValues();
      const faulty = brandSettingsSchema.safeParse(values).error?.issues ?? [];
      const kept = faulty.map(({ path: [name] }) => [name, last[name as keyof BrandSettings]]);
      return brandSettingsSchema.safeParse({ ...values, ...Object.fromEntries(kept) }).data ?? last;
    }
    const stop = subscribe({
      formState: { values: true },
      callback() {
        clearTimeout(timer);
        timer = setTimeout(() => setDraft(update), PAUSE_MS);
      },
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [getValues, subscribe]);
  return draft;
}
