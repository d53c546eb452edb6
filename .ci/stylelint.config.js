import browsers from "./browsers.js";

// Older engines draw an outline with square corners, which does no harm.
const allow = { features: ["properties.outline"] };

export default {
  plugins: ["stylelint-browser-compat"],
  rules: { "plugin/browser-compat": [true, { browserslist: browsers, allow }] },
};
