import type { JSX } from "preact";
import type { Field } from "../engine/messages";
import { type Spot, withPlayer } from "../state/spot";
import { capitalized } from "../ui/format";
import { Icon } from "../ui/Icon";
import type { View } from "../view";
import { splitAtTypo } from "./typo";

interface Props extends View {
  field: Field;
  label: string;
  placeholder: string;
}

function textOf(spot: Pick<Spot, "players" | "board" | "dead">, field: Field): string {
  return typeof field === "number" ? (spot.players[field] ?? "") : spot[field];
}

function withText(spot: Spot, field: Field, text: string): Spot {
  return typeof field === "number" ? withPlayer(spot, field, text) : { ...spot, [field]: text };
}

/** A box that grows with its text. A copy of the text lies behind it, with any typo marked. */
export function TextField(props: Props): JSX.Element {
  const { spot, answer, actions, field, label, placeholder } = props;
  const text = textOf(spot, field);
  const fault = answer.faults?.value.find((fault) => fault.field === field);
  const isOfThisText = answer.faults && textOf(answer.faults.question, field) === text;
  const [before, typo, after] = splitAtTypo(text, (isOfThisText && fault?.typo) || null);
  const isWrong = fault !== undefined && !fault.unfinished;
  const messageId = `fault-${field}`;
  return (
    <div class="field">
      <div class={`text-box ${isWrong ? "wrong" : ""}`}>
        <div aria-hidden="true">
          {before}
          {typo && <mark>{typo}</mark>}
          {after}{" "}
        </div>
        <textarea
          rows={1}
          aria-label={label}
          aria-invalid={isWrong}
          aria-describedby={fault && messageId}
          placeholder={placeholder}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          value={text}
          onInput={({ currentTarget: { value } }) =>
            actions.change((spot) => withText(spot, field, value), `typing ${field}`)
          }
          onBlur={actions.endGesture}
        />
      </div>
      {fault && (
        <p id={messageId} class={isWrong ? "fault" : "hint"} role={isWrong ? "alert" : "status"}>
          {isWrong && <Icon name="warning" />}
          <span>{capitalized(fault.message)}</span>
        </p>
      )}
    </div>
  );
}
