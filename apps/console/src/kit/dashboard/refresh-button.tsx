import { Button } from '@cybershield/ui';
import { useMutation } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import { refreshQueries } from '../api/queries';

/** Reads again everything on screen. Each list reports its own failure. */
export function RefreshButton() {
  const { mutate, isPending } = useMutation({ mutationFn: refreshQueries });
  return (
    <Button
      variant="secondary"
      size="sm"
      className="min-h-10"
      busy={isPending}
      onClick={() => mutate()}
    >
      {!isPending && <RefreshCw />}
      Refresh
    </Button>
  );
}
