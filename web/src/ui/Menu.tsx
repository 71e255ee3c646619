import type { JSX } from "preact";

interface Props {
  label: string;
  /** Each value, with its words. */
  options: [string, string][];
  value: string;
  onChange: (value: string) => void;
}

export function Menu({ label, options, value, onChange }: Props): JSX.Element {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {options.map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </select>
  );
}
