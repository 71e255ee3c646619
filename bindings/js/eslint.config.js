// Run from the repository's root: `.ci/js` names the files.

import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["**/dist/", "**/generated/", "**/target/"] },
  js.configs.recommended,
  { files: ["**/*.{js,cjs,mjs}"], languageOptions: { globals: globals.nodeBuiltin } },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.{cts,mts}"] })),
  ...typescript.configs.recommendedTypeChecked.map((config) => ({ ...config, files: ["**/*.ts"] })),
  {
    files: ["**/*.ts"],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
];
