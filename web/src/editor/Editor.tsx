import type { JSX } from "preact";
import { hasBoardField } from "../poker/layout";
import type { Editor as EditorName } from "../state/spot";
import { Choice, type Option } from "../ui/Choice";
import { Panel } from "../ui/Panel";
import type { View } from "../view";
import { CardPicker } from "./CardPicker";
import { OmahaNotation } from "./OmahaNotation";
import { RangeEditor } from "./RangeEditor";

export function Editor(view: View): JSX.Element {
  const { spot, layout, actions } = view;
  const options: Option<EditorName>[] = [];
  if (layout.game.ranges) options.push({ value: "range", content: "Range" });
  options.push({ value: "cards", content: "Cards" });
  if (hasBoardField(layout)) options.push({ value: "board", content: "Board" });
  options.push({ value: "dead", content: "Dead" });
  const editor = options.some(({ value }) => value === spot.editor) ? spot.editor : "cards";
  const isOfPlayer = editor === "range" || editor === "cards";
  const titles = { range: "Range", cards: "Cards", board: "Board cards", dead: "Dead cards" };
  return (
    <Panel
      id="editor"
      title={titles[editor]}
      player={isOfPlayer ? spot.selected : undefined}
      aside={
        <Choice
          label="What to edit"
          options={options}
          value={editor}
          onChange={(editor) => actions.look({ editor })}
        />
      }
    >
      {editor !== "range" && (
        <CardPicker key={`${spot.game} ${editor} ${spot.selected}`} {...view} target={editor} />
      )}
      {editor === "range" && layout.game.ranges === "holdem" && <RangeEditor {...view} />}
      {editor === "range" && layout.game.ranges === "omaha" && <OmahaNotation {...view} />}
    </Panel>
  );
}
