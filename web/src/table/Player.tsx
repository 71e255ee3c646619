import type { JSX } from "preact";
import type { Summary } from "../engine/messages";
import { openEditor } from "../editor/openEditor";
import { isShowdown } from "../poker/layout";
import { FEWEST_PLAYERS, withoutPlayer } from "../state/spot";
import { Cards } from "../ui/Card";
import { capitalized, count, percent } from "../ui/format";
import { IconButton } from "../ui/IconButton";
import { PlayerBadge } from "../ui/PlayerBadge";
import type { View } from "../view";
import { Figures } from "./Figures";
import { TextField } from "./TextField";

const PLACEHOLDERS = {
  holdem: "As Ks, or QQ+,AK, or 15%",
  omaha: "As Ah Ks Qh, or AA$ds, or 15%",
  cards: "Cards, with ? for an unknown one",
};

type Props = View & { player: number };

export function Player(props: Props): JSX.Element {
  const { spot, layout, answer, actions, player } = props;
  const name = `player ${player + 1}`;
  const hand = layout.holdings[player]?.hand;
  const isSelected = player === spot.selected;
  const selection = { selected: player, classes: isSelected ? spot.classes : [] };
  const select = (): void => {
    if (isSelected && (spot.editor === "range" || spot.editor === "cards")) return;
    actions.look({ ...selection, editor: hand ? "cards" : "range" });
  };
  const remove = (): void => actions.change((spot) => withoutPlayer(spot, player));
  const summary = answer.summaries?.value[player];
  return (
    <li class="player" data-player={player} aria-current={isSelected}>
      <div class="player-top">
        <button
          class="player-name"
          aria-label={`Select ${name}`}
          aria-describedby={`figures-${player}`}
          aria-pressed={isSelected}
          onClick={select}
        >
          <PlayerBadge player={player} />
          <Figures {...props} />
        </button>
        {spot.players.length > FEWEST_PLAYERS && (
          <IconButton icon="close" label={`Remove ${name}`} onClick={remove} />
        )}
      </div>
      {/* Not on focus: Tab passes through every player on its way to the other panels. */}
      <div class="player-text" onClick={select} onInput={select}>
        <TextField
          {...props}
          field={player}
          label={capitalized(name)}
          placeholder={PLACEHOLDERS[layout.game.ranges ?? "cards"]}
        />
      </div>
      <div class="player-tools">
        {layout.game.ranges === "holdem" && (
          <IconButton
            icon="grid"
            label={`Paint ${name}’s range`}
            onClick={() => openEditor(actions, { ...selection, editor: "range" })}
          />
        )}
        <IconButton
          icon="deck"
          label={`Pick ${name}’s cards`}
          onClick={() => openEditor(actions, { ...selection, editor: "cards" })}
        />
      </div>
      <p class="player-summary">
        {hand && <Cards cards={hand.cards} unknown={hand.unknown} />}
        <span class={answer.summaries?.stale ? "stale" : ""}>
          {summary && inWords(summary, isShowdown(layout))}
        </span>
      </p>
    </li>
  );
}

function inWords({ range, omahaRange, hand }: Summary, isOver: boolean): string {
  const report = range ?? omahaRange;
  if (report) {
    const combos = count(report.combos, range ? "combo" : "hand");
    return `${combos} · ${percent(report.fraction, report.fraction < 0.01 ? 2 : 1)} of all`;
  }
  if (!hand) return "";
  const words =
    hand.made && !isOver
      ? [hand.made, ...(hand.draws ?? [])]
      : [hand.description, ...(hand.low ? [hand.low.description] : [])];
  return capitalized(words.join(" · "));
}
