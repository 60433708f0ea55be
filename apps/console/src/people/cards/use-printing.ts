import { useRef, useState } from 'react';
import { api } from '../../kit/api/client';
import { isRetryable } from '../../kit/api/errors';
import { useAction } from '../../kit/api/queries';
import { saveFile } from '../../kit/api/save-file';
import type { Schemas } from '../../kit/api/types';

type Sheet = Schemas['CardSheet'];
type Audience = Schemas['CardAudience'];

const DRAWING_MS = 120_000;

export function saveSheet({ pdf }: Sheet): void {
  const bytes = Uint8Array.from(atob(pdf), (character) => character.charCodeAt(0));
  saveFile('sign-in-cards.pdf', new Blob([bytes], { type: 'application/pdf' }));
}

/** Fetches a sheet, and only then issues its cards and saves it. */
export function usePrinting() {
  const [issued, setIssued] = useState<Sheet>();
  // With no reply, its cards may have been issued. Trying again must then send the same sheet.
  const inDoubt = useRef<{ asked: string; sheet: Sheet }>(null);
  const action = useAction(async (body: Audience) => {
    const asked = JSON.stringify(body);
    const signal = AbortSignal.timeout(DRAWING_MS);
    const sheet =
      inDoubt.current?.asked === asked
        ? inDoubt.current.sheet
        : await api.post('/api/v1/sign-in-cards/sheets', { body, signal });
    inDoubt.current = null;
    await api
      .post('/api/v1/sign-in-cards', { body: { ticket: sheet.ticket } })
      .catch((error: unknown) => {
        if (isRetryable(error)) inDoubt.current = { asked, sheet };
        throw error;
      });
    setIssued(sheet);
    saveSheet(sheet);
  });
  return { ...action, issued };
}
