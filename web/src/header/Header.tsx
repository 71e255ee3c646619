import type { JSX } from "preact";
import { Icon } from "../ui/Icon";
import { IconButton } from "../ui/IconButton";
import { Suit } from "../ui/Suit";
import type { View } from "../view";
import { CopyLink } from "./CopyLink";
import { GameMenus } from "./GameMenus";
import { useTheme } from "./theme";

export function Header(view: View): JSX.Element {
  const { isDark, switchTheme } = useTheme();
  return (
    <header class="top">
      <h1>
        <span class="logo">
          <Suit suit="s" />
        </span>
        primehand <span class="muted">equity calculator</span>
      </h1>
      <GameMenus {...view} />
      <div class="top-actions">
        <button class="button" onClick={() => view.actions.openDialog("saved ranges")}>
          <Icon name="bookmark" />
          <span>Saved ranges</span>
        </button>
        <CopyLink {...view} />
        <IconButton
          icon={isDark ? "sun" : "moon"}
          label={isDark ? "Light theme" : "Dark theme"}
          onClick={switchTheme}
        />
      </div>
    </header>
  );
}
