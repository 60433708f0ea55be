import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { Button } from '../controls/button';
import { focusPage } from './navigation';

const PLACES = {
  side: 'min-h-full w-72 max-w-[85vw] border-r',
  top: 'mx-auto mt-3 w-[calc(100%-1.5rem)] max-w-xl rounded-2xl border sm:mt-[12vh]',
};

/** Whether a sheet is open. It belongs to the visit that opened it, so any navigation closes it. */
export function useSheet() {
  const visit = useLocation();
  const [openedOn, setOpenedOn] = useState<object | null>(null);
  return {
    open: openedOn === visit,
    onOpenChange: (open: boolean) => setOpenedOn(open ? visit : null),
  };
}

interface SheetProps extends ReturnType<typeof useSheet> {
  title: string;
  place: keyof typeof PLACES;
  /** The button that opens it. */
  trigger: ReactElement;
  children: ReactNode;
}

/** A dialog that leads to other pages: a drawer at the side, or a search at the top. */
export function Sheet({ title, place, trigger, children, ...state }: SheetProps) {
  const opener = useRef<{ element: Element | null; entry: unknown }>(null);
  function giveFocusBack(event: Event) {
    event.preventDefault();
    const { element, entry } = opener.current ?? {};
    if (entry === history.state && element instanceof HTMLElement) element.focus();
    else focusPage();
  }
  return (
    <Radix.Root {...state}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 overflow-y-auto bg-[#0a0f1c99]">
          <Radix.Content
            aria-describedby={undefined}
            onOpenAutoFocus={() => {
              opener.current = { element: document.activeElement, entry: history.state };
            }}
            onCloseAutoFocus={giveFocusBack}
            className={`relative bg-surface p-3 shadow-float outline-none ${PLACES[place]}`}
          >
            <Radix.Title className="mb-2 py-1.5 pr-10 pl-3 font-semibold">{title}</Radix.Title>
            {children}
            <Radix.Close asChild>
              <Button
                variant="ghost"
                size="icon"
                className="absolute top-2.5 right-2"
                aria-label="Close"
              >
                <X />
              </Button>
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
