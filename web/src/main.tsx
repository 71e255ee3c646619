import { render } from "preact";
import { App } from "./App";
import { Engine } from "./engine/Engine";
import { restoreTheme } from "./header/theme";
import { loadModule } from "./poker/load";
import { causeOf } from "./ui/format";
import { Notice } from "./ui/Notice";

restoreTheme();
const content = await loadModule().then(
  (module) => <App engine={new Engine(module)} />,
  (error: unknown) => (
    <Notice>The calculator could not be loaded: {causeOf(error)}. Try reloading the page.</Notice>
  ),
);
document.body.replaceChildren();
render(content, document.body);
