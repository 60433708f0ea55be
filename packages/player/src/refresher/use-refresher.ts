import type { Refresher } from '@cybershield/core';
import { useEffect, useState } from 'react';
import { usePlayer } from '../frame/context';
import { answerRefresher, startRefresher } from './requests';

/** Begins or resumes the learner's refresher. It is undefined until it comes, and null if there is none. */
export function useRefresher() {
  const player = usePlayer();
  const [refresher, setRefresher] = useState<Refresher | null>();
  const [sent, setSent] = useState<{ questionId: string; optionId: string }>();

  useEffect(() => {
    void startRefresher(player).then(setRefresher);
  }, [player]);

  function answer(questionId: string, optionId: string) {
    if (!refresher) return;
    const given = { questionId, optionId };
    setSent(given);
    void answerRefresher(player, { refresherId: refresher.id, ...given }).then(setRefresher);
  }
  return { refresher, sent, answer };
}
