import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { previewList, type Choices, type Preview, type StaffList } from './calls';

/** The preview for the latest choices. The one before stays on screen until it comes. */
export function usePreview(list: StaffList, first: Preview) {
  const [preview, setPreview] = useState(first);
  const [choices, setChoices] = useState<Choices>({});
  const { mutate, isPending, error } = useMutation({
    gcTime: 0,
    mutationFn: (asked: Choices) => previewList(list, asked),
  });
  function choose(changes: Choices) {
    const next = { ...choices, ...changes };
    setChoices(next);
    // Given here, the callback is run for the last call alone.
    mutate(next, { onSuccess: setPreview });
  }
  return { preview, choices, choose, check: () => choose({}), isChecking: isPending, error };
}
