import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  // A learner's program is data.
  { ignores: ["target", "examples", "crates/web/generated", "crates/cli/tests/fixtures/yut.js"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.cjs", "**/*.mjs"], languageOptions: { globals: globals.node } },
  // These hand functions to the browser to run.
  { files: ["crates/web/tests/*"], languageOptions: { globals: globals.browser } },
  ...typescript.configs.strict.map((config) => ({ ...config, files: ["**/*.ts"] })),
];
