import type { Answer } from "./engine/useAnswer";
import type { Layout } from "./poker/layout";
import type { Spot } from "./state/spot";
import type { DialogName, SpotActions } from "./state/useSpot";

/** What each panel is drawn from. */
export interface View {
  spot: Spot;
  layout: Layout;
  answer: Answer;
  dialog: DialogName | null;
  actions: SpotActions;
}
