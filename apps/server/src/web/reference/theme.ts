const FONT = 'system-ui, sans-serif';

/** Redoc computes shades from these, so they cannot be CSS variables. */
const LIGHT = {
  accent: '#2f55d4',
  text: '#1e293b',
  muted: '#515c72',
  line: '#d8dfea',
  page: '#ffffff',
  quiet: '#f3f6fb',
  good: '#11703f',
  bad: '#b3261e',
};
const DARK: typeof LIGHT = {
  accent: '#9db2ff',
  text: '#e2e8f0',
  muted: '#a9b5ca',
  line: '#3b4860',
  page: '#131b2c',
  quiet: '#1a2337',
  good: '#6fd79f',
  bad: '#ff9d94',
};

function themeOf({ accent, text, muted, line, quiet, good, bad }: typeof LIGHT) {
  const active = { activeBackgroundColor: line, activeTextColor: text };
  return {
    spacing: { sectionHorizontal: 24, sectionVertical: 24 },
    colors: {
      primary: { main: accent },
      text: { primary: text, secondary: muted },
      border: { dark: line },
      gray: { 50: quiet, 100: quiet },
      responses: {
        success: { color: good, backgroundColor: quiet, tabTextColor: DARK.good },
        error: { color: bad, backgroundColor: quiet, tabTextColor: DARK.bad },
      },
      http: {
        get: LIGHT.good,
        post: LIGHT.accent,
        put: '#7a3fa0',
        patch: '#8a5200',
        delete: LIGHT.bad,
      },
    },
    schema: {
      nestedBackground: quiet,
      linesColor: line,
      requireLabelColor: bad,
      typeNameColor: muted,
    },
    typography: {
      fontFamily: FONT,
      fontSize: '15px',
      headings: { fontFamily: FONT, fontWeight: '600', lineHeight: '1.3' },
      code: {
        fontFamily: 'ui-monospace, Menlo, Consolas, monospace',
        color: text,
        backgroundColor: quiet,
        wrap: true,
      },
      links: { textDecoration: 'underline', hover: accent },
    },
    sidebar: { backgroundColor: quiet, textColor: text, groupItems: active, level1Items: active },
    rightPanel: { backgroundColor: '#242f47' },
    fab: { backgroundColor: quiet, color: accent },
  };
}

export const THEMES = { light: themeOf(LIGHT), dark: themeOf(DARK) };

const either = (name: keyof typeof LIGHT) => `light-dark(${LIGHT[name]}, ${DARK[name]})`;

/** What Redoc's theme has no setting for. Its own classes outrank these, hence `!important`. */
export const css = `
  body { margin: 0; background: ${either('page')}; }
  main h5, main h5 > span { color: ${either('muted')} !important; border-color: ${either('line')} !important; }
  main div:has(> h5 + svg) { white-space: nowrap; }
  main .api-content svg { fill: currentColor; }
  main tr { background: none !important; }
  main pre { white-space: pre-wrap !important; overflow-wrap: anywhere; }
  main .react-tabs__tab--selected { background: ${DARK.line} !important; color: #fff !important; }
  main .operation-type.hook { background: ${LIGHT.accent} !important; }
  main .search-input::placeholder { color: ${either('muted')}; }
`;
