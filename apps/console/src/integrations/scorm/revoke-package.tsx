import { ConfirmDialog } from '@cybershield/ui';
import { api } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { useAction } from '../../kit/api/queries';
import { Strong } from '../../account/sign-in/panel';
import { nameOf, PACKAGES, type ScormPackage } from './download';

export function RevokePackage({ row, onClose }: { row: ScormPackage; onClose: () => void }) {
  const params = { path: { packageId: row.id } };
  const { mutate, isPending, error } = useAction(
    () => api.delete(`${PACKAGES}/{packageId}`, { params }),
    { success: 'Package revoked' },
  );
  return (
    <ConfirmDialog
      open
      danger
      title="Revoke this package?"
      description={
        <>
          Every copy of <Strong>{nameOf(row)}</Strong> stops working at once, even in mid-lesson.
          People carry on where they were in a new package for the same LMS. This cannot be undone.
        </>
      }
      confirmLabel="Revoke package"
      busy={isPending}
      error={error ? messageOf(error) : undefined}
      onConfirm={() => mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    />
  );
}
