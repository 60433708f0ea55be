import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { previewList } from './calls';
import { ChooseList } from './choose-list';
import { readList } from './read-list';
import { Review } from './review';

export function Importer() {
  const [pasted, setPasted] = useState('');
  const [hasReturned, setReturned] = useState(false);
  const opening = useMutation({
    gcTime: 0,
    async mutationFn(source: File | string) {
      const list = await readList(source);
      return { list, first: await previewList(list, {}) };
    },
  });
  function restart() {
    setReturned(true);
    opening.reset();
  }
  if (opening.data) return <Review {...opening.data} onRestart={restart} />;
  return (
    <ChooseList
      {...{ pasted, hasReturned }}
      source={opening.variables}
      isReading={opening.isPending}
      error={opening.error}
      onPaste={setPasted}
      onChoose={opening.mutate}
    />
  );
}
