// Checks of whatever a page is showing. Each gives a list of faults. The file is one expression, for `evaluate`.
(() => {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const describe = (element, text) =>
    `${element.closest("[id]")?.id} ${element.className}: ${text.trim().slice(0, 40)}`;

  /** The text that can be seen: in an open dialog if there is one, and not what is kept for screen readers. */
  function texts() {
    const dialog = document.querySelector("dialog[open]");
    const walker = document.createTreeWalker(dialog?.checkVisibility() ? dialog : document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
      const { data: text, parentElement: element } = walker.currentNode;
      if (!text.trim() || !element.checkVisibility() || element.closest(".unseen, select, textarea, svg")) continue;
      if (getComputedStyle(element).clipPath !== "none") continue;
      const range = new Range();
      range.selectNodeContents(walker.currentNode);
      found.push({ text, element, boxes: [...range.getClientRects()].filter((box) => box.width > 1) });
    }
    return found;
  }

  function luminance(layers) {
    for (const colour of ["#fff", ...layers]) {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
    }
    const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((value) => linear(value / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  /** WCAG's ratio of 4.5, from which it exempts controls that are disabled. Printers leave out backgrounds. */
  function faint() {
    const printing = matchMedia("print").matches;
    return texts().flatMap(({ text, element }) => {
      if (element.closest(":disabled, [aria-disabled=true]:not(.slot)")) return [];
      const styles = ancestors(element).map((each) => getComputedStyle(each));
      const ground = (style) => style.backgroundImage.match(/(rgba?|color)\(.*?\)/)?.[0] ?? style.backgroundColor;
      const grounds = printing ? [] : styles.toReversed().map(ground);
      const opacity = styles.reduce((product, style) => product * style.opacity, 1);
      const ink = `color-mix(in srgb, ${styles[0].color} ${100 * opacity}%, transparent)`;
      const [dark, light] = [luminance(grounds), luminance([...grounds, ink])].sort((a, b) => a - b);
      const ratio = (light + 0.05) / (dark + 0.05);
      return ratio < 4.5 ? [`contrast ${ratio.toFixed(1)} in ${describe(element, text)}`] : [];
    });
  }

  const SLACK = 2; // pixels; a line's box is taller than its letters
  const across = (box, frame) => box.left >= frame.left - SLACK && box.right <= frame.right + SLACK;
  const down = (box, frame) => box.top + box.height / 4 >= frame.top && box.bottom - box.height / 4 <= frame.bottom;
  const FRAMES = "button, .call, .plate, .plaque, .tiles, .sheet, .table, #coach, #game > header, .notice, th, td";

  /** `scrolling` names the lists that may be scrolled down; everything else must be whole, and on the screen. */
  function clipped(scrolling) {
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const fault = (element, box) => {
      const scroller = element.closest(scrolling);
      const whole = (frame, bounds) => across(box, bounds) && (frame.contains(scroller) || down(box, bounds));
      const frames = ancestors(element).filter(
        (each) => each.matches(FRAMES) || getComputedStyle(each).overflow !== "visible",
      );
      if (!frames.every((frame) => whole(frame, frame.getBoundingClientRect()))) return "cut off";
      if (!whole(document.body, screen)) return "off the screen";
      const top = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
      return !scroller && !element.contains(top) && !top?.contains(element) && "covered";
    };
    const faults = texts().flatMap(({ text, element, boxes }) => {
      const found = boxes.map((box) => fault(element, box)).find(Boolean);
      return found ? [`${found}: ${describe(element, text)}`] : [];
    });
    for (const table of document.querySelectorAll(".table"))
      if (table.scrollHeight > table.clientHeight)
        faults.push(`the table is ${table.scrollHeight - table.clientHeight} too tall`);
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || (document.querySelector("#game") && scrollHeight > innerHeight))
      faults.push("the page scrolls");
    return faults;
  }

  return { faint, clipped, count: () => texts().length };
})();
