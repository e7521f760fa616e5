/** The half of the looks check that runs in the page. It is sent there as text, so it reads nothing from outside. */

export interface Audit {
  /** With none, only clipping and texts are checked. */
  themes: string[];
  /** Also looks for cut-off choices, broken words and texts left unfilled. */
  thorough: boolean;
  /** Words that must not be shown. */
  foreign?: RegExp;
}

export async function audit({ themes, thorough, foreign }: Audit): Promise<string[]> {
  const { axe } = globalThis;
  // A font starts to load at the first layout that needs it.
  document.body.getBoundingClientRect();
  await document.fonts.ready;
  const seen = (globalThis.audited ??= { markup: new Set(), shapes: new Set(), inks: new Map(), surfaces: new Set() });
  // Windows are faded on purpose while an area is placed.
  const placer = document.querySelector(".fk-placer .fk-dialog");
  const all = placer
    ? [placer]
    : [...document.querySelectorAll(".fk > .window-content > *, #chat .fk-card, .fk-page, #tooltip.active .fk-tip")];
  const isNew = (set, key) => !set.has(key) && Boolean(set.add(key));
  const roots = all.filter((root) => root.checkVisibility() && isNew(seen.markup, themes.join() + root.outerHTML));
  const elements = roots
    .flatMap((root) => [root, ...root.querySelectorAll("*")])
    .filter((each) => each.checkVisibility());
  const textsOf = (element) => [...element.childNodes].filter((node) => node.nodeType === 3 && node.data.trim());
  const words = (element) => element.textContent.trim().replace(/\s+/g, " ").slice(0, 50);
  const problems = [];

  // `signTemplates` has each partial leave a comment. The other templates are known by their window or their class.
  const OWN = { "fk-card": "card", "fk-placer": "area-placer" };
  for (const root of roots) {
    const comments = document.createTreeWalker(root, NodeFilter.SHOW_COMMENT);
    while (comments.nextNode())
      if (comments.currentNode.parentElement.checkVisibility()) seen.surfaces.add(comments.currentNode.textContent);
    const tip = root.matches(".fk-tip") && (game.tooltip.element.dataset.tip === "sum" ? "sum-tip" : "odds-tip");
    const own = tip || Object.entries(OWN).find(([name]) => root.closest(`.${name}`))?.[1];
    const App = foundry.applications.instances.get(root.closest(".fk.application")?.id)?.constructor;
    const path = own ? `templates/core/${own}.hbs` : App?.PARTS[root.dataset.applicationPart]?.template;
    seen.surfaces.add(path?.replace("systems/four-kingdoms/", "")).add(App?.name.replace(/\$\d+$/, ""));
  }

  const overflows = (element) => element.scrollWidth > element.clientWidth + 1;
  const tight = (element) => roots.includes(element) || element.matches("button, .fk-body, .fk-field");
  for (const element of elements)
    if (tight(element) && overflows(element) && !element.closest(".fk-item"))
      problems.push(`clipped: ${words(element)}`);

  const pen = document.createElement("canvas").getContext("2d");
  const range = document.createRange();
  for (const element of thorough ? elements : []) {
    const told = [...textsOf(element).map(({ data }) => data), element.ariaLabel, element.dataset.tooltipText].join(
      " ",
    );
    const unfilled = /\b(FK|TYPES)\.\w|\{\w+\}|\bundefined\b|\bNaN\b|\[object /.exec(told);
    if (unfilled) problems.push(`unfilled: ${told.trim()}`);
    if (foreign?.test(told) && !element.closest(".fk-page, .fk-welcome")) problems.push(`foreign: ${told.trim()}`);
    const style = getComputedStyle(element);
    if (style.clipPath !== "none" || element.matches("input")) continue;
    if (element.matches("select")) {
      const ARROW = 16;
      pen.font = style.font;
      const chosen = element.selectedOptions[0]?.text ?? "";
      const room = element.clientWidth - parseFloat(style.paddingLeft) - ARROW;
      if (pen.measureText(chosen).width > room) problems.push(`choice cut off: ${chosen}`);
    } else if (/hidden|clip/.test(style.overflowX) && overflows(element) && words(element)) {
      problems.push(`cut off: ${words(element)}`);
    }
    for (const node of textsOf(element)) {
      range.selectNode(node);
      if (range.getClientRects().length < 2) continue;
      for (const { 0: word, index } of node.data.matchAll(/\p{L}{4,}/gu)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const lines = new Set([...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => top));
        if (lines.size > 1 && style.hyphens !== "auto") problems.push(`broken word: ${word}`);
      }
    }
  }
  if (themes.length === 0) return problems;

  // axe is slow, and most of a window repeats what it has passed already. It is given each shape and each ink once.
  const run = async (include, options) => {
    // It reads the whole page at every run, so what lies on hidden tabs is taken away meanwhile.
    const hidden = [...document.querySelectorAll(".tab:not(.active, :has(prose-mirror))")].filter(
      (tab) => thorough && !tab.checkVisibility(),
    );
    const contents = hidden.map((tab) => [...tab.childNodes]);
    for (const tab of hidden) tab.replaceChildren();
    const results = await axe.run({ include }, { ...options, selectors: false, elementRef: true });
    hidden.forEach((tab, index) => tab.append(...contents[index]));
    problems.push(...results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)));
    return results;
  };
  const tagOf = (element) => `${element.localName}.${element.className}`;
  const shapeOf = (element) =>
    [
      tagOf(element.parentElement),
      tagOf(element),
      ...[...element.attributes].map(({ name, value }) => (name === "role" ? value : name + Boolean(value))),
      Boolean(element.textContent.trim()),
      element.labels?.length,
      element.scrollHeight > element.clientHeight + 1,
    ].join();
  const shapes = elements.filter((element) => isNew(seen.shapes, shapeOf(element)));
  const fresh = roots.filter((root) => shapes.some((element) => root.contains(element)));
  const structure = { runOnly: ["wcag2a", "wcag2aa"], resultTypes: ["violations"] };
  if (fresh.length > 0) await run(fresh, { ...structure, rules: { "color-contrast": { enabled: false } } });

  const inkOf = (element) => {
    const { color, fontSize, fontWeight } = getComputedStyle(element);
    const layers = [];
    for (let under = element; under; under = under.parentElement) {
      const { backgroundColor, backgroundImage, opacity } = getComputedStyle(under);
      layers.push(backgroundColor, backgroundImage, opacity);
      if (backgroundColor.startsWith("rgb(")) break;
    }
    return [tagOf(element), color, fontSize, fontWeight, ...new Set(layers)].join();
  };
  // An ink that axe could not judge, as under another window, is tried again the next time that it is met.
  const TRIES = 2;
  const written = elements.filter(
    (element) => textsOf(element).length > 0 || element.matches("select, input[type=text]"),
  );
  const keyOf = (element) => [themes, Boolean(element.closest(".fk-card")), inkOf(element)].join();
  const samples = new Map(written.toReversed().map((element) => [keyOf(element), element]));
  const due = [...samples].filter(([ink]) => (seen.inks.get(ink) ?? 0) < TRIES);
  if (due.length === 0) return problems;

  const { body } = document;
  const before = body.className;
  const unjudged = new Set();
  // Our gradients draw only rulings, edges and bars, so a tour has text judged against the colour under them.
  body.classList.add("no-gradients");
  for (const theme of themes) {
    body.classList.remove("theme-light", "theme-dark");
    body.classList.add(`theme-${theme}`);
    const count = problems.length;
    const { incomplete } = await run(
      due.map(([, element]) => element),
      { runOnly: ["color-contrast"] },
    );
    for (let index = count; index < problems.length; index++) problems[index] = `${theme} ${problems[index]}`;
    for (const { element } of incomplete.flatMap(({ nodes }) => nodes)) unjudged.add(element);
  }
  body.className = before;
  for (const [ink, element] of due) seen.inks.set(ink, unjudged.has(element) ? (seen.inks.get(ink) ?? 0) + 1 : TRIES);
  return problems;
}
