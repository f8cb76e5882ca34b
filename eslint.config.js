// Biome does the linting. ESLint only checks that the oldest supported browsers have what we use.
import css from "@eslint/css";
import tscompat from "@koddsson/eslint-plugin-tscompat";
import parser from "@typescript-eslint/parser";

const BROWSERS = ["safari 16.6", "ios_saf 16.6", "firefox 140", "chrome 120"];

// Baseline 2022 is the last that all of them meet. These came later, but are in each of them.
const SUPPORTED = {
  allowAtRules: ["container"],
  allowFunctions: ["color-mix"],
  allowProperties: ["container-type", "outline", "zoom"],
  allowSelectors: ["has", "nesting"],
};
// A browser that lacks one of these only looks a little plainer.
const COSMETIC = {
  properties: [
    "accent-color",
    "resize",
    "scrollbar-color",
    "scrollbar-width",
    "text-size-adjust",
    "text-wrap",
  ],
  selectors: ["selection"],
};

export default [
  {
    files: ["vtt/static/js/**/*.js"],
    languageOptions: { parser, parserOptions: { project: true } },
    plugins: { tscompat },
    // Desktop Safari has no touch events, and so never runs their listeners.
    settings: { polyfills: ["Touch", "TouchEvent", "TouchList"] },
    rules: { "tscompat/tscompat": ["error", { browserslist: BROWSERS }] },
  },
  {
    files: ["vtt/static/css/**/*.css"],
    language: "css/css",
    languageOptions: { tolerant: true },
    plugins: { css },
    rules: {
      "css/use-baseline": [
        "error",
        {
          available: 2022,
          ...SUPPORTED,
          allowProperties: [...SUPPORTED.allowProperties, ...COSMETIC.properties],
          allowSelectors: [...SUPPORTED.allowSelectors, ...COSMETIC.selectors],
        },
      ],
      // What that rule cannot see.
      "no-restricted-syntax": [
        "error",
        {
          selector: "Rule Rule > SelectorList > Selector > TypeSelector:first-child",
          message: "Safari 16 drops a nested rule that begins with an element. Begin with &.",
        },
        {
          selector: "Raw[value=/light-dark/]",
          message: "light-dark() is too new. Give each theme its value in theme.css.",
        },
        {
          selector: "Block > Declaration[property=content] Operator[value='/']",
          message: "Safari 16 drops content that has alternative text. Use var(--unspoken,).",
        },
      ],
    },
  },
];
