import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { shownCombos } from "../analysis/shownCombos";
import { cellsOf } from "../poker/cells";
import { NO_WEIGHTS } from "../poker/reading";
import { ALL_HANDS, ANY_HAND, selectedText, withRange, withText } from "../state/spot";
import { SUIT_WORDS, SUITS } from "../ui/cardNames";
import { Choice, type Option } from "../ui/Choice";
import { Slider } from "../ui/Slider";
import { Suit } from "../ui/Suit";
import type { View } from "../view";
import { ComboPicker } from "./ComboPicker";
import type { Brush } from "./paint";
import { RangeGrid } from "./RangeGrid";

const SUIT_OPTIONS: Option<string | null>[] = [
  { value: null, content: "All suits" },
  ...SUITS.map((suit) => ({
    value: suit,
    content: <Suit suit={suit} />,
    label: `Only ${SUIT_WORDS[suit]}`,
  })),
];

export function RangeEditor(view: View): JSX.Element {
  const { spot, layout, actions } = view;
  const rows = useMemo(() => cellsOf(layout.game), [layout.game]);
  const cells = useMemo(() => rows.flat(), [rows]);
  const [weight, setWeight] = useState(1);
  const [suit, setSuit] = useState<string | null>(null);
  const replaces = selectedText(spot) === ANY_HAND;
  const brush = useMemo((): Brush => ({ weight, suit, replaces }), [weight, suit, replaces]);
  const [touched, setTouched] = useState("AKs");
  const read = layout.holdings[spot.selected]?.weights;
  const weights = read ?? NO_WEIGHTS;
  const shown = shownCombos(view);
  // Kept as results come in, which spares drawing its cells again.
  const grid = useMemo(
    () => (
      <RangeGrid
        actions={actions}
        rows={rows}
        weights={weights}
        brush={brush}
        shown={shown}
        onTouch={(cell) => setTouched(cell.name)}
      />
    ),
    [actions, rows, weights, brush, shown],
  );
  const write = (text: string, activity?: string): void =>
    actions.change((spot) => withRange(spot, text), activity);
  const clear = (): void => actions.change((spot) => withText(spot, spot.selected, ""));

  const combos = cells.flatMap((cell) => cell.combos);
  const held = combos.reduce((sum, { index }) => sum + (weights[index] ?? 0), 0) / combos.length;
  // A percentage is cut at a whole hand. The slider must stay where it was put all the same.
  const top = Number(/^(\d+)%$/.exec(selectedText(spot))?.[1] ?? 100 * held);
  return (
    <>
      <div class={`paintable ${read ? "" : "locked"} ${replaces ? "any-hand" : ""}`}>
        <div inert={!read}>{grid}</div>
        {!read && <p>Mend the typo in the text, or clear it, to paint.</p>}
      </div>
      <div class="sliders">
        <Slider
          label="Top hands"
          value={top}
          least={0}
          step={1}
          disabled={!read}
          onInput={(top) => write(top > 0 ? `${top}%` : "", "sliding")}
        />
        <Slider
          label="Brush weight"
          value={100 * weight}
          least={5}
          step={5}
          onInput={(percent) => setWeight(percent / 100)}
        />
      </div>
      <div class="row">
        <Choice label="Suits to paint" options={SUIT_OPTIONS} value={suit} onChange={setSuit} />
        <button class="button" onClick={() => write(ALL_HANDS)}>
          All
        </button>
        <button class="button" onClick={clear}>
          Clear
        </button>
      </div>
      <ComboPicker
        {...view}
        cells={cells}
        name={touched}
        weights={weights}
        brush={brush}
        isLocked={!read}
        onChoose={setTouched}
      />
    </>
  );
}
