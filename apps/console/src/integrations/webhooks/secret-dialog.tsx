import { Button, Dialog, DialogActions } from '@cybershield/ui';
import { Snippet } from '../snippet';

const RECEIVER = `import { verifyWebhook } from '@cybershield/sdk';

app.post('/training-events', express.raw({ type: '*/*' }), async (req, res) => {
  const secret = process.env.CYBERSHIELD_WEBHOOK_SECRET;
  const event = await verifyWebhook({ body: req.body, headers: req.headers, secret })
    .catch(console.error);
  if (!event) return res.sendStatus(400);
  console.log(event.id, event.type, event.data);
  res.sendStatus(204);
});`;

export const VerifySnippet = () => <Snippet title="Verify each event (Express)" code={RECEIVER} />;

/** The secret lives only in this dialog, so a stray click outside must not close it. */
export function SecretDialog({ secret, onClose }: { secret: string; onClose: () => void }) {
  return (
    <Dialog
      open
      wide
      role="alertdialog"
      title="Copy your signing secret now"
      description="It will not be shown again. Your server uses it to prove that an event came from us, with our SDK or any Standard Webhooks library."
      onClose={onClose}
    >
      <div className="space-y-4">
        <Snippet title="Signing secret" code={secret} />
        <VerifySnippet />
      </div>
      <DialogActions>
        <Button onClick={onClose}>I have saved it</Button>
      </DialogActions>
    </Dialog>
  );
}
