import type { JSX } from "preact";

interface Props {
  label: string;
  /** In percent, as are `least` and `step`. */
  value: number;
  least: number;
  step: number;
  onInput: (value: number) => void;
  onSettle?: () => void;
}

export function Slider({ label, value, least, step, onInput, onSettle }: Props): JSX.Element {
  const words = `${Number(value.toFixed(1))}%`;
  return (
    <div class="slider">
      <span aria-hidden="true">{label}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={words}
        min={least}
        max={100}
        step={step}
        value={value}
        onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
        onPointerUp={onSettle}
        onBlur={onSettle}
      />
      <b aria-hidden="true">{words}</b>
    </div>
  );
}
