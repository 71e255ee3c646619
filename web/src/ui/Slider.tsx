import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { shortPercent } from "./format";

/** A finger that has moved this far has shown which way it is going. */
const TELLING_PX = 6;

interface Props {
  label: string;
  /** In percent, as are `least` and `step`. */
  value: number;
  least: number;
  step: number;
  disabled?: boolean;
  onInput: (value: number) => void;
}

export function Slider({ label, value, least, step, disabled, onInput }: Props): JSX.Element {
  const words = shortPercent(value / 100);
  // A browser moves the thumb as soon as a finger lands, though the finger may be about to scroll.
  // So that move is held back until the finger goes sideways, or lifts where it landed.
  const finger = useRef<{ landed: Touch; heldBack?: number } | "scrolling">();
  const land = ({ touches: [landed] }: TouchEvent): void => {
    finger.current = landed && { landed };
  };
  const follow = ({ touches: [now] }: TouchEvent): void => {
    if (typeof finger.current !== "object" || !now) return;
    const across = Math.abs(now.clientX - finger.current.landed.clientX);
    const down = Math.abs(now.clientY - finger.current.landed.clientY);
    if (Math.max(across, down) < TELLING_PX) return;
    finger.current = across > down ? undefined : "scrolling";
  };
  const tap = (): void => {
    const heldBack = typeof finger.current === "object" ? finger.current.heldBack : undefined;
    if (heldBack !== undefined) onInput(heldBack);
  };
  const lift = (): void => (finger.current = undefined);
  const slide = ({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): void => {
    if (!finger.current) return onInput(input.valueAsNumber);
    if (finger.current !== "scrolling") finger.current.heldBack = input.valueAsNumber;
    input.valueAsNumber = value;
  };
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
        disabled={disabled}
        onInput={slide}
        onTouchStart={land}
        onTouchMove={follow}
        onPointerUp={tap}
        onTouchEnd={lift}
        onTouchCancel={lift}
      />
      <b aria-hidden="true">{words}</b>
    </div>
  );
}
