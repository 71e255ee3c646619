import type { JSX } from "preact";
import { count } from "../ui/format";
import { Icon } from "../ui/Icon";
import type { View } from "../view";

/** Says whether the figures are exact, and how the work stands. */
export function Method({ answer: { equity, halted } }: View): JSX.Element {
  if (halted || !equity || equity.stale) {
    return <span class="method">{halted ? "No result yet" : "Working…"}</span>;
  }
  const { report, progress } = equity.value;
  if (report.trials === null) {
    return (
      <span class="method exact" title="Every deal is counted">
        <Icon name="check" />
        Exact
      </span>
    );
  }
  return (
    <span class="method" title="± is one standard error">
      {progress !== null && <progress aria-label="Work done" value={progress} />}
      Sample of {count(report.trials, "deal")}
    </span>
  );
}
