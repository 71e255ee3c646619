import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { isDefault } from "../state/examples";
import { type Field, textOf, withText } from "../state/spot";
import { capitalized } from "../ui/format";
import { Icon } from "../ui/Icon";
import type { View } from "../view";
import { splitAtTypo } from "./typo";

interface Props extends View {
  field: Field;
  label: string;
  placeholder: string;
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

  const box = useRef<HTMLTextAreaElement>(null);
  const mark = useRef<HTMLElement>(null);
  const goToTypo = (): void => {
    box.current?.focus({ preventScroll: true });
    box.current?.setSelectionRange(before.length, before.length + typo.length);
    mark.current?.scrollIntoView({ block: "nearest" });
  };
  // A text that the page put there is selected on entry, so that typing replaces it.
  const isOurs = typeof field === "number" && isDefault(spot, field);
  const enter = (event: JSX.TargetedMouseEvent<HTMLTextAreaElement>): void => {
    if (!isOurs || event.currentTarget === document.activeElement) return;
    // The press would put a caret in place of the selection.
    event.preventDefault();
    event.currentTarget.focus();
  };
  const message = fault && capitalized(fault.message);
  return (
    <div class="field">
      <div class={`text-box ${isWrong ? "wrong" : ""}`}>
        <div aria-hidden="true">
          {before}
          {typo && <mark ref={mark}>{typo}</mark>}
          {after}{" "}
        </div>
        <textarea
          ref={box}
          rows={1}
          aria-label={label}
          aria-invalid={isWrong}
          aria-describedby={fault && messageId}
          placeholder={placeholder}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          // In lower case it would set a property that is a flag, to which any text is true.
          autoCorrect="off"
          value={text}
          onInput={({ currentTarget: { value } }) =>
            actions.change((spot) => withText(spot, field, value), `typing ${field}`)
          }
          onMouseDown={enter}
          onFocus={({ currentTarget }) => isOurs && currentTarget.select()}
        />
      </div>
      {fault && (
        <p id={messageId} class={isWrong ? "fault" : "hint"} role={isWrong ? "alert" : "status"}>
          {isWrong && <Icon name="warning" />}
          {fault.typo ? (
            <button title="Go to the typo" onClick={goToTypo}>
              {message}
            </button>
          ) : (
            <span>{message}</span>
          )}
        </p>
      )}
    </div>
  );
}
