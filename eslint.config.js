import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "**/target"] },
  js.configs.recommended,
  { files: ["assets/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  // Node programs, with functions that they send to the page.
  { files: ["scripts/**", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
