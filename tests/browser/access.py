"""The screens on which pages are inspected, and what is looked for."""

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "locale": "es", "color_scheme": "dark"}
SETTINGS = {"dark phone": ("touch", SMALL_PHONE), "light desktop": ("mouse", {})}

FINDINGS = """async () => (await axe.run({
      resultTypes: ["violations"],
      rules: Object.fromEntries(axe._audit.rules
        .filter(({ impact }) => ["minor", "moderate"].includes(impact))
        .map(({ id }) => [id, { enabled: false }])),
    })).violations
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`))"""
"""Only the serious and the critical rules are run. axe has no public list of its rules' impacts."""
TOO_WIDE = """() => [...document
    .querySelectorAll("html, .game-view > :not(.board), dialog[open] .sheet-body")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1 && !box.matches(".sr-only"))
    .map((box) => box.className || box.tagName)"""
