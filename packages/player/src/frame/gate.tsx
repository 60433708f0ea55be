import { useContext, useEffect, type ReactNode } from 'react';
import { ProblemView } from '../errors/problem-view';
import { PopUpContext, usePlayer, usePlayerState } from './context';
import { onDemand } from './on-demand';

const RefusalView = onDemand(async () => (await import('../errors/refusals')).RefusalView);
const SignIn = onDemand(async () => (await import('../sign-in/sign-in')).SignIn);
const SignedIn = onDemand(async () => (await import('../sign-in/signed-in')).SignedIn);
const SignedOut = onDemand(async () => (await import('../sign-in/signed-out')).SignedOut);

/** Only a sign-in through the pop-up is ours to show and to end. */
export function Account() {
  const popUp = useContext(PopUpContext);
  const isIn = usePlayerState(({ catalogue, problem }) =>
    problem ? problem.code !== 'POP_UP_SIGN_IN' : catalogue !== null,
  );
  useEffect(() => {
    if (popUp) void SignedIn.warm();
  }, [popUp]);
  return popUp && isIn ? <SignedIn {...popUp} /> : null;
}

/** Shows its children unless the learner must log in, or something has stopped the player. */
export function Gate({ children }: { children: ReactNode }) {
  const { retry } = usePlayer();
  const popUp = useContext(PopUpContext);
  const problem = usePlayerState((state) => state.problem);
  if (!problem) return children;
  if (problem.code === 'POP_UP_SIGN_IN' && popUp) return <SignIn {...popUp} />;
  if (problem.code === 'SIGNED_OUT') return <SignedOut />;
  const canRetry = problem.code !== 'COURSE_NOT_FOUND';
  const View = problem.learner ? ProblemView : RefusalView;
  return <View problem={problem} onRetry={canRetry ? retry : undefined} />;
}
