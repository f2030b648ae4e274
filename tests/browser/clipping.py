"""Finds words and controls that are cut off: by the window, by a box that hides them, or by a button."""

# A strip that scrolls sideways hides nothing for good.
CLIPPED = """() => {
    const found = new Set();
    const outside = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1;
    function check(element, box) {
        if (!box.width || !element.checkVisibility() || element.closest(".unseen, svg")) return;
        for (let holder = element; holder; holder = holder.parentElement) {
            const { overflowX, overflowY } = getComputedStyle(holder), frame = holder.getBoundingClientRect();
            if (overflowX === "auto" || overflowX === "scroll") return;
            const below = overflowY === "hidden" && holder.scrollHeight > holder.clientHeight + 4
                && holder.closest("#screen *") && box.bottom > frame.bottom + 4;
            if (below || ((overflowX !== "visible" || holder.matches(".button")) && outside(box, frame)))
                return found.add(element.outerHTML.slice(0, 160));
        }
    }
    for (const element of document.querySelectorAll("#screen *, dialog[open] *")) {
        if (element.matches("a, button, input, select")) check(element, element.getBoundingClientRect());
        for (const text of element.childNodes) {
            if (text.nodeType !== Node.TEXT_NODE || !text.data.trim()) continue;
            const range = new Range();
            range.selectNode(text);
            check(element, range.getBoundingClientRect());
        }
    }
    return [...found];
}"""


def clipped(player):
    return player.page.evaluate(CLIPPED)
