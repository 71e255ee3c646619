import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { writeAddress } from "../state/address";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import type { View } from "../view";

export function CopyLink({ spot, dialog, actions }: View): JSX.Element {
  const link = new URL(writeAddress(spot), location.href).href;
  const [copied, setCopied] = useState<string | null>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
    } catch {
      // As on any page that is served without HTTPS.
      actions.openDialog("link");
    }
  };
  return (
    <>
      <button class="button" aria-live="polite" onClick={() => void copy()}>
        <Icon name={copied === link ? "check" : "link"} />
        <span>{copied === link ? "Copied" : "Copy link"}</span>
      </button>
      <Dialog title="Copy this link" open={dialog === "link"} onClose={actions.closeDialog}>
        <input
          type="text"
          aria-label="Link"
          readOnly
          autofocus
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      </Dialog>
    </>
  );
}
