import js from "@eslint/js";

// The examples are learners' programs. A game's
// commands are their globals, and the tests that
// play them find any name that is wrong.
export default [
  js.configs.recommended,
  { rules: { "no-undef": "off" } },
];
