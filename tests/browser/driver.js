// Runs in every page that the tests open. It looks, and sets the events' clock: all acting is done by real input.
{
  const root = () => document.querySelector(".game-view");
  const named = (tap) => [...document.querySelectorAll(`.game-view [data-tap="${CSS.escape(tap)}"]`)];
  const tapOf = (element) => element?.closest("[data-tap]")?.dataset.tap;
  const offered = () => [...document.querySelectorAll(".game-view :is(.lit, button[data-tap])")].map(tapOf);

  /** Points of an element's box, from the middle outwards. */
  function* spots(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const shares = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9];
    for (const down of shares) for (const across of shares) yield [x + width * across, y + height * down];
  }

  const driver = (window.driver = {
    answers: 0,
    /** The milliseconds that seem to pass between one press and the next. A test of double taps shortens it. */
    pause: 60_000,
    offered,

    /** Where the game view has come to rest, once it has answered more often than `after`. */
    rest: (after, wanted, patience) =>
      new Promise((resolve, reject) => {
        const deadline = performance.now() + patience;
        const look = () => {
          const state = driver.answers > after ? root()?.dataset.state : "busy";
          const sheet = ["warning", "request"].find((name) => document.querySelector(`dialog.${name}[open]`));
          const found = [sheet, state].find((name) => wanted.includes(name));
          if (found) resolve(found);
          else if (performance.now() > deadline)
            reject(new Error(`The game view is ${state}, not ${wanted}`));
          else setTimeout(look, 4);
        };
        look();
      }),

    /** The same, with all that a tap needs to know: a call to the page takes longer than the looking. */
    async look(wanted, patience) {
      const state = await driver.rest(0, wanted, patience);
      return { state, answers: driver.answers, choices: [...new Set(offered())] };
    },

    /** A point at which a person would see that thing, and nothing that is lit over it; or "moving". */
    spot(tap) {
      if (named(tap).some((element) => element.closest(".board.moving"))) return "moving";
      const lit = new Set(offered());
      for (const element of named(tap).reverse()) {
        if (!element.closest(".canvas")) element.scrollIntoView({ block: "nearest" });
        for (const [x, y] of spots(element)) {
          const stack = document.elementsFromPoint(x, y);
          const taps = stack.map(tapOf).filter(Boolean);
          const covered = stack[0]?.closest("dialog");
          if (!covered && (taps.find((name) => lit.has(name)) ?? taps[0]) === tap) return [x, y];
        }
      }
      return null;
    },
  });

  // The page tells a double tap by the events' times, so here they do not depend on how fast the machine is.
  if (location.host) {
    const now = () => Number(sessionStorage.driverClock ?? 0);
    for (const press of ["pointerdown", "keydown"])
      addEventListener(press, () => (sessionStorage.driverClock = now() + driver.pause), true);
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => now() - performance.timeOrigin });
  }

  for (const event of ["asked", "settled"]) addEventListener(event, () => driver.answers++, true);
}
