"""Finds controls that are too small for a finger."""

LEAST_PIXELS = 44

# A field answers over the whole of its label. A link within a sentence is as large as the words round it.
SMALL = """least => [...document.querySelectorAll(
    ":is(#screen, #touch, dialog[open]) :is(a, button, input, select, textarea, summary, [role=slider], .pad)"
)].flatMap(control => {
    const inSentence = getComputedStyle(control).display === "inline"
        && [...control.parentElement.childNodes].some(node => node.data?.trim());
    if (!control.checkVisibility() || control.closest(".unseen") || inSentence) return [];
    const target = (control.type === "checkbox" && control.closest("label")) || control;
    const box = target.getBoundingClientRect();
    const [width, height] = [target.offsetWidth ?? box.width, target.offsetHeight ?? box.height];
    return Math.min(width, height) < least ? [`${width}x${height} ${control.outerHTML.slice(0, 120)}`] : [];
})"""


def too_small(player):
    return player.page.evaluate(SMALL, LEAST_PIXELS)
