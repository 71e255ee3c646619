import type { JSX } from "preact";

/** Empty places, which keep a list of changing length the same size. */
export function Blanks({ count }: { count: number }): JSX.Element {
  return (
    <>
      {Array.from({ length: count }, (_, at) => (
        <span key={at} />
      ))}
    </>
  );
}
