import { render } from "preact";
import { App } from "./App";
import { Engine } from "./engine/Engine";
import { restoreTheme } from "./header/theme";
import { guardPresses } from "./input/guardPresses";
import { holdStill } from "./input/holdStill";
import { keepFocus } from "./input/keepFocus";
import { loadModule } from "./poker/load";
import { recoverAddress } from "./state/reload";
import { causeOf } from "./ui/format";
import { Notice } from "./ui/Notice";

restoreTheme();
recoverAddress();
// First, so that no other listener hears a press that it drops.
guardPresses();
holdStill();
keepFocus();

const content = await loadModule().then(
  (module) => <App engine={new Engine(module)} />,
  (error: unknown) => (
    <Notice>The calculator could not be loaded: {causeOf(error)}. Try reloading the page.</Notice>
  ),
);
document.body.replaceChildren();
render(content, document.body);
