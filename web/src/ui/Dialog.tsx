import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./IconButton";

interface Props {
  title: string;
  open: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, open, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => (open ? dialog.current?.showModal() : dialog.current?.close()), [open]);
  // The panel fills the dialog and has the scrollbar, so the dialog itself is hit only outside it.
  const isOutside = (event: Event): boolean => event.target === dialog.current;
  const beganOutside = useRef(false);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={({ currentTarget }) => open && !currentTarget.open && onClose()}
      onPointerDown={(event) => (beganOutside.current = isOutside(event))}
      // Not sooner, or the click would land on what lies behind.
      onClick={(event) => beganOutside.current && isOutside(event) && onClose()}
    >
      {open && (
        <div class="panel" tabIndex={-1}>
          <header>
            <h2>{title}</h2>
            <IconButton icon="close" label="Close" onClick={onClose} />
          </header>
          {children}
        </div>
      )}
    </dialog>
  );
}
