import type { JSX } from "preact";
import { capitalized, percent } from "../ui/format";

interface Props {
  name: string;
  share: number;
  /** The share that fills the track. */
  longest: number;
  /** Further columns. */
  figures?: string[];
}

/** The cells of one row of a bar chart. */
export function Bar({ name, share, longest, figures = [] }: Props): JSX.Element {
  return (
    <>
      <span class="bar-name">{capitalized(name)}</span>
      <span class="bar" style={{ "--share": share / longest }} />
      <b>{percent(share)}</b>
      {figures.map((figure, at) => (
        <span key={at}>{figure}</span>
      ))}
    </>
  );
}

export function BarHeads({ title, heads }: { title: string; heads: string[] }): JSX.Element {
  return (
    <div class="bar-row bar-heads">
      <h3>{title}</h3>
      {heads.map((head) => (
        <span key={head}>{head}</span>
      ))}
    </div>
  );
}
