import { Button } from '@cybershield/ui';
import { api } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { useAction } from '../../kit/api/queries';
import { useRedirectTo } from '../../session/paths';

export const RESENT = {
  title: 'Verification email sent',
  text: 'If an account with this email exists, a verification link has been sent to your email.',
};
export const NOT_RESENT = 'Unable to send verification email';

export const resendVerification = (body: { email: string; redirectTo?: string }) =>
  api.post('/api/v1/auth/resend-verification', { body });

export function ResendButton({ email }: { email: string }) {
  const redirectTo = useRedirectTo();
  const { mutate, isPending, isSuccess, error } = useAction(resendVerification);
  return (
    <div>
      <Button
        variant="secondary"
        size="sm"
        busy={isPending}
        onClick={() => mutate({ email, redirectTo })}
      >
        Resend verification email
      </Button>
      <p role="status" className="text-sm not-empty:mt-3">
        {isSuccess && `${RESENT.title}. ${RESENT.text}`}
        {error && `${NOT_RESENT}. ${messageOf(error)}`}
      </p>
    </div>
  );
}
