"""Runs axe-core on what a player is looking at."""

from harness.programs import axe_script


def violations(player):
    """Each broken rule, with the elements that break it. Animations are finished first."""
    page = player.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe_script().read_text(encoding="utf-8"))
    page.evaluate("document.getAnimations().forEach(animation => animation.finish())")
    found = page.evaluate("async () => (await axe.run({preload: false})).violations")
    return {rule["id"]: [node["html"] for node in rule["nodes"]] for rule in found}
