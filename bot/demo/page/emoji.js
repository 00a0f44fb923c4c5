const EMOJI = /(\p{RGI_Emoji})/v;

/** Puts each Unicode emoji in a box, which `sizes.css` makes as large as a custom emoji. */
export function boxEmoji(message) {
  for (const part of message.querySelectorAll(".text-display, .message-content, .button-emoji")) {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const pieces = text.data.split(EMOJI);
      if (pieces.length === 1 || text.parentElement.closest(".emoji-box, code")) continue;
      text.replaceWith(...pieces.map((piece, at) => (at % 2 ? boxed(piece) : piece)));
    }
  }
}

function boxed(emoji) {
  const box = Object.assign(document.createElement("span"), { className: "emoji-box" });
  box.append(Object.assign(document.createElement("span"), { textContent: emoji }));
  return box;
}
