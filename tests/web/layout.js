// Lists what is wrong with the page as it is now laid out. It runs in the page, for test_layout.py.

async (headline) => {
  const frame = () => new Promise(requestAnimationFrame);
  while (document.querySelector("#headline")?.textContent !== headline) await frame();
  await frame();
  // A trick that is on its way out, and the moment for which new buttons ignore taps, both pass.
  for (const animation of document.getAnimations()) animation.finish();
  for (const node of document.querySelectorAll("[data-settling]")) node.removeAttribute("data-settling");
  await frame();

  const shown = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.offsetHeight > 0);
  const name = (node) => `${node.id || node.className} "${node.textContent.slice(0, 20)}"`;
  const faults = [];
  const notes = document.querySelector("#notes");
  const parts = shown(
    "#table header > *, .name, .clock, .total, .pile, .edge button, .last-trick, .reactions, #pass, .trick .played, #notes, .offers .key, #headline, .hint, #hand",
  );
  for (const [index, part] of parts.entries()) {
    const box = part.getBoundingClientRect();
    if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1) {
      faults.push(`${name(part)} is off the page`);
    }
    const cloth = part.closest("#cloth")?.getBoundingClientRect();
    if (cloth && box.bottom > cloth.bottom + 1) faults.push(`${name(part)} is cut off`);
    for (const other of parts.slice(index + 1)) {
      const { left, top, right, bottom } = other.getBoundingClientRect();
      const overlap = Math.min(box.right - left, right - box.left, box.bottom - top, bottom - box.top);
      if (overlap > 1) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  }
  const [first] = shown("#notes > *");
  if (first && notes.clientHeight < Math.min(first.offsetHeight, 14)) faults.push(`${name(first)} has no room`);
  for (const button of shown(
    "#hand button, #table .key, #table header button, .hint, .reactions button, .last-trick",
  )) {
    const { x, y, width, height } = button.getBoundingClientRect();
    const isHit = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    if (!isHit || width < 24 || height < 24) faults.push(`${name(button)} cannot be hit`);
  }
  for (const text of shown("h1, .name, .clock, .hearts, .total, .note, #headline, #table .key")) {
    if (parseFloat(getComputedStyle(text).fontSize) < 14) faults.push(`${name(text)} is too small to read`);
  }
  return faults;
};
