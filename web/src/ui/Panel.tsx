import type { ComponentChildren, JSX } from "preact";
import { PlayerBadge } from "./PlayerBadge";

interface Props {
  title: string;
  id?: string;
  /** The player whom it is about. */
  player?: number;
  /** A word beside the title. */
  tag?: string | false;
  /** What stands across from the title. */
  aside?: ComponentChildren;
  /** The result that it shows, which may be of an earlier question; null while there is none. */
  result?: { stale: boolean } | null;
  children: ComponentChildren;
}

export function Panel({ title, id, player, tag, aside, result, children }: Props): JSX.Element {
  const stale = result === null || result?.stale;
  return (
    <section
      id={id}
      class="panel"
      tabIndex={-1}
      data-player={player}
      aria-label={title}
      aria-busy={stale}
    >
      <header>
        {player !== undefined && <PlayerBadge player={player} />}
        <h2>
          {title} {tag && <span class="tag">{tag}</span>}
        </h2>
        {aside}
        {stale && <span class="out-of-date">{result ? "Out of date" : "No result yet"}</span>}
      </header>
      {children}
    </section>
  );
}
