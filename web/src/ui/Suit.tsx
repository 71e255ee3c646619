import type { JSX } from "preact";

// Drawn, since fonts differ, and phones turn the characters into emoji.
const SHAPES: Record<string, string> = {
  s: "M8 .5C6 3.5 1.2 6 1.2 9.4a3.1 3.1 0 0 0 5.9 1.4C7 12.8 6.4 14.3 5.2 15.5h5.6C9.6 14.3 9 12.8 8.9 10.8a3.1 3.1 0 0 0 5.9-1.4C14.8 6 10 3.5 8 .5Z",
  h: "M8 15C6 12 .8 9 .8 5.2A3.7 3.7 0 0 1 8 4a3.7 3.7 0 0 1 7.2 1.2C15.2 9 10 12 8 15Z",
  d: "M8 .3Q10.6 4.6 14.3 8 10.6 11.4 8 15.7 5.4 11.4 1.7 8 5.4 4.6 8 .3Z",
  c: "M5.6 6.4a3.4 3.4 0 1 1 4.8 0 3.4 3.4 0 1 1-1.5 4.5c.1 2 .7 3.4 1.9 4.6H5.2c1.2-1.2 1.8-2.6 1.9-4.6a3.4 3.4 0 1 1-1.5-4.5Z",
};

export function Suit({ suit }: { suit: string }): JSX.Element {
  return (
    <svg class={`suit suit-${suit}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={SHAPES[suit]} />
    </svg>
  );
}
