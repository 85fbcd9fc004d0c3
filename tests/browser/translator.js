// Rewrites the page's words as a browser's translation does: each text node gives way to new nodes. It speaks CAPITALS.

window.translate = () => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const originals = [];
  while (walker.nextNode()) originals.push(walker.currentNode);
  for (const [index, text] of originals.entries()) {
    if (text.parentElement.closest("font, svg, option") || !text.data.trim()) continue;
    const translation = document.createElement("font");
    translation.append(text.data.toUpperCase());
    if (index % 2) text.replaceWith(translation);
    else {
      text.before(translation);
      text.remove();
    }
  }
};
