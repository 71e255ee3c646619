import type { JSX } from "preact";
import { withRange } from "../state/spot";
import type { View } from "../view";

const EXAMPLES: [string, string][] = [
  ["AA", "Any hand with two aces"],
  ["AA$ds", "The same, double-suited"],
  ["AxKx", "An ace and a king of one suit"],
  ["JT98-8765", "Four connected ranks"],
  ["KK+!AAA", "Kings or aces, but not three aces"],
  ["AA,KK@50", "Aces, and kings at half weight"],
  ["15%", "The strongest hands of four cards"],
  ["random", "Any hand"],
];

export function OmahaNotation({ actions }: View): JSX.Element {
  return (
    <>
      <p class="hint">An Omaha range is typed, as patterns. Start from one of these:</p>
      <ul class="notation">
        {EXAMPLES.map(([text, meaning]) => (
          <li key={text}>
            <button onClick={() => actions.change((spot) => withRange(spot, text))}>
              <code>{text}</code> <span>{meaning}</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
