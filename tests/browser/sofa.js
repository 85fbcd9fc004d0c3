// What somebody on a sofa could not read: words that are small, near the edge of the picture, or cut off.
// The board's own words are checked by fit.js.

window.unreadableFromTheSofa = () => {
  const [leastSize, margin] = [0.024 * innerHeight, 0.025];
  const walker = document.createTreeWalker(document.getElementById("screen"), NodeFilter.SHOW_TEXT);
  const range = new Range();
  const faults = [];
  while (walker.nextNode()) {
    const [words, holder] = [walker.currentNode.data, walker.currentNode.parentElement];
    if (!words.trim() || holder.closest("svg, .unseen, .away, .remark") || !holder.checkVisibility()) continue;
    if (Number.parseFloat(getComputedStyle(holder).fontSize) < leastSize) faults.push(`small: ${words}`);
    // Older moves leave the list whole, and a long name ends in an ellipsis.
    if (holder.matches(".tv-moves li + li")) continue;
    range.selectNode(walker.currentNode);
    const { left, top, right, bottom } = (holder.matches("bdi") ? holder : range).getBoundingClientRect();
    const edges = [left / innerWidth, top / innerHeight, 1 - right / innerWidth, 1 - bottom / innerHeight];
    if (Math.min(...edges) < margin) faults.push(`at the edge: ${words}`);
    const slack = 0.25 * Number.parseFloat(getComputedStyle(holder).fontSize);
    const box = holder.closest("li, section, p, h1, h2, .tv-outcome")?.getBoundingClientRect();
    if (box && (bottom > box.bottom + slack || top < box.top - slack || right > box.right + 1))
      faults.push(`cut off: ${words}`);
  }
  return faults;
};
