import js from "@eslint/js";
import globals from "globals";

export default [
  // A learner's program is data.
  { ignores: ["target", "examples", "crates/cli/tests/fixtures/yut.js"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
];
