import { type ComponentChildren, type JSX, toChildArray } from "preact";
import { Blanks } from "../ui/Blanks";

interface Props {
  /** What each figure is named by, which sets its width. */
  kind: "combos" | "players" | "players-combos";
  /** The most figures that it ever shows. */
  room: number;
  /** Shown while there are none. */
  hint?: string;
  children: ComponentChildren;
}

/** The figures for whatever is pointed at. It is as large with none as with all. */
export function Readout({ kind, room, hint, children }: Props): JSX.Element {
  const shown = toChildArray(children).length;
  return (
    <div class={`readout of-${kind}`}>
      <p class="hint" style={{ visibility: shown > 0 ? "hidden" : "" }}>
        {hint}
      </p>
      <p class="readings">
        {children}
        <Blanks count={room - shown} />
      </p>
    </div>
  );
}
