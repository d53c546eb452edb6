import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

import browsers from "./browsers.js";

// The plugin checks the browser's objects. It cannot see these, which those engines lack.
const TOO_NEW = [
  "AwaitExpression:not(:function *)",
  "StaticBlock",
  "Literal[regex.pattern=/\\(\\?<[=!]/]", // a look behind
  "MemberExpression[property.name=/^(at|findLast|findLastIndex|toSorted|toReversed|toSpliced)$/]",
  ":matches(MemberExpression[property.name=/^aria[A-Z]/], Property[key.name=/^aria[A-Z]/])",
  "MemberExpression[property.name='role']",
  "Property[key.name=/^(translate|rotate|scale)$/]",
];

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    ...compat.configs["flat/recommended"],
    files: ["bot/web/static/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    settings: { browsers, lintAllEsApis: true },
    rules: { "compat/compat": "error", "no-restricted-syntax": ["error", ...TOO_NEW] },
  },
  { files: ["bot/web/static/start.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
