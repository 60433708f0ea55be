import { Button, type ButtonProps } from '@cybershield/ui';
import { Download } from 'lucide-react';
import { useAction } from '../api/queries';

/** A link would leave a refusal to the browser, which says only that the download failed. */
export function DownloadButton({
  save,
  children,
  ...props
}: ButtonProps & { save: () => Promise<void> }) {
  const { mutate, isPending } = useAction(save, { failure: 'The download failed' });
  return (
    <Button variant="secondary" size="sm" {...props} busy={isPending} onClick={() => mutate()}>
      {!isPending && <Download />}
      {children}
    </Button>
  );
}
