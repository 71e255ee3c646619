import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./Icon";
import { IconButton } from "./IconButton";

interface Props {
  children: ComponentChildren;
  onDismiss?: () => void;
}

/** Says that something went wrong. */
export function Notice({ children, onDismiss }: Props): JSX.Element {
  return (
    <div class="notice" role="alert">
      <Icon name="warning" />
      <p>{children}</p>
      {onDismiss && <IconButton icon="close" label="Dismiss" onClick={onDismiss} />}
    </div>
  );
}
