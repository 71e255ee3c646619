import type { ComponentChildren, JSX } from "preact";
import { PlayerBadge } from "./PlayerBadge";

interface Props {
  title: string;
  id?: string;
  /** The player whom it is about. */
  player?: number;
  /** What stands across from the title. */
  aside?: ComponentChildren;
  /** Whether it shows the answer to an earlier question. */
  stale?: boolean;
  children: ComponentChildren;
}

export function Panel({ title, id, player, aside, stale, children }: Props): JSX.Element {
  return (
    <section id={id} class="panel" data-player={player} aria-label={title} aria-busy={stale}>
      <header>
        {player !== undefined && <PlayerBadge player={player} />}
        <h2>{title}</h2>
        {aside}
        {stale && <span class="out-of-date">Out of date</span>}
      </header>
      {children}
    </section>
  );
}
