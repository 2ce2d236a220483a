// Without a graphics card, making each frame's pixels takes a sixth of the browser's time, and few steps look at them. So the
// tests' pages are transparent. Their layout, focus, hit tests and canvases are those of any other page.

/** Runs in the page, before its scripts. */
function install() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    :root:not([data-pixels]) { opacity: 0; }
    /* Its scroll bars fade and its widgets slide, for dozens of frames after each step. */
    .monaco-editor * { transition: none !important; animation: none !important; }`);
  document.adoptedStyleSheets.push(sheet);
}

/** Applies to all that a context's pages load from now on. */
export const hidePixels = (context) => context.addInitScript(install);

/** Runs `look`, such as a screenshot or an audit of colours, while the page can be seen. */
export async function withPixels<Seen>(page, look: () => Promise<Seen>): Promise<Seen> {
  const show = (isShown: boolean) =>
    page.evaluate((is) => document.documentElement.toggleAttribute('data-pixels', is), isShown);
  await show(true);
  const seen = await look();
  await show(false);
  return seen;
}
