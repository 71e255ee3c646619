import { useState } from "preact/hooks";
import { useMedia } from "../ui/useMedia";

const KEY = "primehand.theme";

/** The theme that was chosen, or else the system's. */
export function useTheme(): { isDark: boolean; switchTheme: () => void } {
  const isSystemDark = useMedia("(prefers-color-scheme: dark)");
  const [chosen, setChosen] = useState(document.documentElement.dataset.theme);
  const isDark = chosen ? chosen === "dark" : isSystemDark;
  const switchTheme = (): void => {
    const theme = isDark ? "light" : "dark";
    chooseTheme(theme);
    setChosen(theme);
  };
  return { isDark, switchTheme };
}

export function restoreTheme(): void {
  try {
    const theme = localStorage.getItem(KEY);
    if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
  } catch {
    // With storage blocked, the system's theme holds.
  }
}

function chooseTheme(theme: "light" | "dark"): void {
  document.documentElement.dataset.theme = theme;
  try {
    localStorage.setItem(KEY, theme);
  } catch {
    // With storage blocked or full, the choice lasts for this visit.
  }
}
