// Finds what a player is asked and cannot see, and puts a room's page at a moment that a test has chosen.
{
  const SAID =
    ".turn, .heading, .goal, .panel-status, .question, .lesson, .instruction, .news li, .advice, .upshot";
  const PRESSED = ".curtain, .call, :is(.advice, .choices, .curtain, .call, .tools, .bar) .button";
  const HELD = ".panel-hand :is([data-tap], li, .button)";
  const IN_A_SHEET =
    "h2, header .button, footer .button, .answers .button, [aria-current=true], .islet-winner:first-child";
  const LEAST_TARGET_PIXELS = 12;

  const shown = (selector, root) =>
    [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const name = (element) =>
    element.dataset.tap ??
    element.dataset.key ??
    element.dataset.do ??
    (element.className || element.textContent.slice(0, 30));

  /** Whether the middle of each edge is on the screen, with nothing over it and no text running out. */
  function isInSight(element) {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const edges = [
      [x, top + 3],
      [x, bottom - 3],
      [left + 3, y],
      [right - 3, y],
    ];
    const fits = element.matches(".turn") || element.scrollWidth <= element.clientWidth + 1;
    return !height || (fits && edges.every((point) => element.contains(document.elementFromPoint(...point))));
  }

  function isOnTheBoard(sprite) {
    const [inner, outer] = [sprite, sprite.closest(".board")].map((each) => each.getBoundingClientRect());
    const slack = inner.width / 5;
    return (
      inner.width >= LEAST_TARGET_PIXELS &&
      inner.left + slack >= outer.left &&
      inner.top + slack >= outer.top &&
      inner.right - slack <= outer.right &&
      inner.bottom - slack <= outer.bottom
    );
  }

  /** Lets all that waits on a promise run, without the wait for a frame or a timer. */
  async function soon() {
    for (let turn = 0; turn < 30; turn++) await null;
  }

  /** The names of what is asked and out of sight. */
  function lacks() {
    const sheet = shown("dialog[open]", document).at(-1);
    const hinted = document.querySelector(".advice:not([hidden])");
    const parts = sheet ? [sheet, ...shown(IN_A_SHEET, sheet)] : shown(`${SAID}, ${PRESSED}`, document);
    const held = sheet || hinted ? [] : shown(HELD, document);
    const wide = shown(".dock, .sheet-body", sheet ?? document).filter(
      (box) => box.scrollWidth > box.clientWidth,
    );
    const targets = hinted && !document.querySelector(".subject") ? "" : ", .lit";
    const marks = sheet ? [] : shown(`.canvas :is(.subject, .plan > *${targets})`, document);
    return [
      ...[...parts, ...held].filter((part) => !isInSight(part)).map(name),
      ...wide.map((box) => `the right of ${name(box)}`),
      ...marks.filter((mark) => !isOnTheBoard(mark)).map((mark) => mark.dataset.tap ?? "a mark"),
    ];
  }

  async function show(moment) {
    const { room } = sight;
    room.socket.ask = async (type) => (type === "briefing" ? moment.briefing : moment);
    room.socket.insist = room.socket.ask;
    document.querySelector(".advice [data-do=dismiss]")?.click();
    localStorage.removeItem("skerry.chores");
    room.show({ ...moment.frame, steps: 0 });
    await soon();
    if (moment.hint) document.querySelector("[data-do=hint]").click();
    await soon();
    if (moment.guidance) document.querySelector("[data-do=reveal]").click();
    await soon();
    const isShown = room.gameView.frame.question === moment.frame.question;
    const card = moment.hint && (moment.guidance ? "step" : "nudge");
    if (!isShown || document.querySelector(".advice").dataset.card !== card)
      throw new Error(`Not shown: ${moment.frame.question}`);
  }

  window.sight = {
    show,

    async lacks() {
      do await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      while (document.querySelector(".board.moving"));
      return lacks();
    },

    /** From here on the page's room is told only what `show` is given. */
    async takeOver(moments) {
      const { Room } = await import(new URL("room/room.js", document.querySelector("[type=module]").src));
      const { holds } = Room.prototype;
      Room.prototype.holds = function (seat) {
        sight.room = this;
        return holds.call(this, seat);
      };
      document.querySelector(".game-view").dispatchEvent(new Event("settled"));
      sight.moments = JSON.parse(moments);
    },

    /** What each stop of a tutorial lacks, from the first to the last. */
    async learn() {
      await sight.lacks();
      const found = [];
      const press = (control) => {
        const answers = driver.answers;
        control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        return driver.rest(answers, ["asking", "waiting", "over", "warning"], 30_000).then(soon);
      };
      for (;;) {
        found.push(lacks());
        document.querySelector("dialog.ending")?.remove();
        if (shown("[data-do=finish]", document).length) return found;
        const [onward] = shown("dialog [data-do=yes], [data-do=continue]", document);
        await press(onward ?? document.querySelector(".pointed"));
      }
    },

    /** What each moment lacks. */
    async survey() {
      await sight.lacks();
      const found = {};
      for (const [kind, moment] of Object.entries(sight.moments)) {
        await show(moment);
        found[kind] = lacks();
      }
      return found;
    },
  };
}
