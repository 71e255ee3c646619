import { defineConfig } from "vite";
import { writeFont } from "./tools/font.js";

function inBrowser(name, files) {
  return {
    test: {
      name,
      include: [files],
      provide: { browser: name },
      globalSetup: "tests/support/setup.js",
      // One browser serves every file.
      isolate: false,
      fileParallelism: false,
      // On a busy machine an answer can still move a button between the aim and the press.
      retry: 1,
      testTimeout: 180_000,
      hookTimeout: 180_000,
      expect: { poll: { timeout: 60_000 } },
    },
  };
}

export default defineConfig({
  // Relative addresses let the built folder be served under any path.
  base: "./",
  plugins: [{ name: "font", buildStart: writeFont }],
  build: { rolldownOptions: { checks: { pluginTimings: false } } },
  optimizeDeps: { exclude: ["primehand"] },
  worker: { format: "es" },
  server: { host: "127.0.0.1", fs: { allow: [".", "../bindings/js"] } },
  preview: { host: "127.0.0.1" },
  test: {
    projects: [
      { test: { name: "unit", include: ["tests/unit/*.test.js"] } },
      inBrowser("chromium", "tests/page/*.test.js"),
      inBrowser("firefox", "tests/flows/main.test.js"),
      inBrowser("webkit", "tests/flows/*.test.js"),
    ],
  },
});
