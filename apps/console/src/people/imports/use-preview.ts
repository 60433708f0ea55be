import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { previewList, type Choices, type Preview, type StaffList } from './calls';

const unknownIn = ({ statusWords }: Preview) =>
  statusWords.flatMap(({ key, meaning }) => (meaning ? [] : key));

/** The preview for the latest choices. The one before stays on screen until it comes. */
export function usePreview(list: StaffList, first: Preview) {
  const [preview, setPreview] = useState(first);
  const [choices, setChoices] = useState<Choices>({});
  // A word stays where it was asked about once it has been answered.
  const [askedWords, setAskedWords] = useState(() => unknownIn(first));
  const { mutate, isPending, error } = useMutation({
    gcTime: 0,
    mutationFn: (asked: Choices) => previewList(list, asked),
  });
  function show(next: Preview) {
    setPreview(next);
    setAskedWords((keys) => [...new Set([...keys, ...unknownIn(next)])]);
  }
  function choose(changes: Choices) {
    const next = { ...choices, ...changes };
    setChoices(next);
    // Given here, the callback is run for the last call alone.
    mutate(next, { onSuccess: show });
  }
  return {
    preview,
    askedWords,
    choices,
    choose,
    check: () => choose({}),
    isChecking: isPending,
    error,
  };
}
