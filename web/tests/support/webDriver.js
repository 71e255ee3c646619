// Firefox and WebKit as a system has them. Playwright drives only its own builds of those.

import { Builder } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const BROWSERS = {
  firefox: {
    driver: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["--headless"] } },
  },
  webkit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

/** Starts a browser, lends it to `use`, and stops it. */
export async function withBrowser(name, use) {
  const { driver, capabilities } = BROWSERS[name];
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService(driver, { port, args: [`--port=${port}`], loopback: true });
  try {
    const builder = new Builder().usingServer(await service.start());
    const browser = await builder.withCapabilities(capabilities).build();
    await browser.manage().window().setRect({ width: 1280, height: 1000 });
    await use(browser).finally(() => browser.quit());
  } finally {
    await service.kill();
  }
}
