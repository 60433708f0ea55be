import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useRef, type ReactNode } from 'react';
import { Button } from '../controls/button';
import { Alert } from '../feedback/alert';
import { focusPage } from '../shell/navigation';

interface DialogProps {
  open: boolean;
  onClose: () => void;
  title: string;
  description?: ReactNode;
  /** An alert dialog needs an answer: it has no close button, and a click outside does nothing. */
  role?: 'dialog' | 'alertdialog';
  /** For a table. */
  wide?: boolean;
  children?: ReactNode;
}

/** The opener may have gone with the row that it deleted. Its tab or page is then the nearest place. */
function giveFocusBack(opener: Element | null) {
  if (opener instanceof HTMLElement && opener.isConnected) return opener.focus();
  const panel = document.querySelector<HTMLElement>('[role=tabpanel][data-state=active]');
  if (document.activeElement !== document.body) return;
  if (panel) panel.focus({ preventScroll: true });
  else focusPage();
}

export function Dialog({
  open,
  onClose,
  title,
  description,
  role = 'dialog',
  wide,
  children,
}: DialogProps) {
  // Radix gives the focus back only to a Trigger of its own, and ours open from any control.
  const opener = useRef<Element>(null);
  return (
    <Radix.Root open={open} onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay
          data-dialog-overlay
          // The border ends the scrolling area above any toast, unless there is room beside it.
          className={`fixed inset-0 z-50 grid grid-cols-1 place-items-center overflow-y-auto border-b-[length:var(--toast-space,0px)] border-transparent bg-[#0a0f1c99] p-4 ${wide ? '' : 'xl:border-b-0'}`}
        >
          <Radix.Content
            role={role}
            {...(!description && { 'aria-describedby': undefined })}
            onOpenAutoFocus={() => (opener.current = document.activeElement)}
            onCloseAutoFocus={() => giveFocusBack(opener.current)}
            onInteractOutside={(event) => {
              const onToast = (event.target as Element).closest('[data-toaster]');
              if (onToast || role === 'alertdialog') event.preventDefault();
            }}
            className={`relative w-full rounded-2xl border bg-surface p-6 shadow-float ${wide ? 'max-w-4xl max-sm:px-3' : 'max-w-lg'}`}
          >
            <Radix.Title className="pr-8 text-lg font-semibold tracking-tight">{title}</Radix.Title>
            {description && (
              <Radix.Description asChild>
                <div className="mt-1.5 text-[0.9375rem]/6 text-muted">{description}</div>
              </Radix.Description>
            )}
            {children && <div className="mt-5">{children}</div>}
            {role === 'dialog' && (
              <Button
                variant="ghost"
                size="icon"
                className="absolute top-4 right-4"
                aria-label="Close"
                onClick={onClose}
              >
                <X />
              </Button>
            )}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** A dialog's row of buttons. Put the main one last. */
export function DialogActions({ children }: { children: ReactNode }) {
  return <div className="mt-6 flex flex-col justify-end gap-2 sm:flex-row">{children}</div>;
}

interface ConfirmDialogProps extends Omit<DialogProps, 'role'> {
  confirmLabel: string;
  cancelLabel?: string;
  /** The dialog stays open: close it once the work has succeeded. */
  onConfirm: () => void;
  danger?: boolean;
  busy?: boolean;
  error?: string;
}

export function ConfirmDialog({
  confirmLabel,
  cancelLabel = 'Cancel',
  onConfirm,
  danger,
  busy,
  error,
  children,
  ...dialog
}: ConfirmDialogProps) {
  return (
    <Dialog {...dialog} role="alertdialog">
      <form
        noValidate
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          // React would pass the event through the portal to any form around the dialog.
          event.stopPropagation();
          onConfirm();
        }}
      >
        {error && <Alert tone="error">{error}</Alert>}
        {children}
        <DialogActions>
          <Button variant="secondary" onClick={dialog.onClose}>
            {cancelLabel}
          </Button>
          <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={busy}>
            {confirmLabel}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
