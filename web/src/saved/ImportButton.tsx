import type { JSX } from "preact";
import { useRef } from "preact/hooks";

export function ImportButton({ onFile }: { onFile: (file: File) => void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = (chooser: HTMLInputElement): void => {
    const file = chooser.files?.[0];
    if (file) onFile(file);
    // So that the same file can be chosen again.
    chooser.value = "";
  };
  return (
    <>
      <button class="button" onClick={() => input.current?.click()}>
        Import
      </button>
      <input
        ref={input}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}
