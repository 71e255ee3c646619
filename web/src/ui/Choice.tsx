import type { ComponentChildren, JSX } from "preact";

export interface Option<T> {
  value: T;
  content: ComponentChildren;
  /** Its name, where the content is a picture. */
  label?: string;
}

interface Props<T> {
  label: string;
  options: Option<T>[];
  value: T;
  onChange: (value: T) => void;
}

/** A row of buttons, of which one is pressed. */
export function Choice<T>({ label, options, value, onChange }: Props<T>): JSX.Element {
  return (
    <div class="choice" role="group" aria-label={label}>
      {options.map((option, at) => (
        <button
          key={at}
          aria-label={option.label}
          title={option.label}
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.content}
        </button>
      ))}
    </div>
  );
}
