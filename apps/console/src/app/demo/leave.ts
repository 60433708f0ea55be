import { useLayoutEffect } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { endDemo } from './store';

let isLeaving = false;

/** Goes to a page, and ends the demo there. Ending it sooner would refuse the page being left. */
export function useLeaveDemo(to: '/demo' | '/pricing'): () => void {
  const navigate = useNavigate();
  return () => {
    isLeaving = true;
    void navigate(to);
  };
}

export function useEndAfterNavigation(): void {
  const location = useLocation();
  useLayoutEffect(() => {
    if (!isLeaving) return;
    isLeaving = false;
    endDemo();
  }, [location]);
}
