import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "casino/", "dist/", "**/vendor/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/**/*.js"], languageOptions: { globals: globals.browser } },
  { ignores: ["src/**"], languageOptions: { globals: globals.node } },
];
