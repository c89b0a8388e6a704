// Notes what a page asks of its room, and can keep it back, as a slow network does.
const send = WebSocket.prototype.send;
const ACTS = ["prompt", "play", "undo", "look", "hint", "sit", "rematch"];
let kept = null;

const line = (window.line = {
  acts: [],
  slowDown: () => void (kept = []),
  catchUp() {
    for (const deliver of kept?.splice(0) ?? []) deliver();
    kept = null;
  },
});

WebSocket.prototype.send = function (text) {
  const { type, seat, moves } = JSON.parse(text);
  const drawsTheCurtain = type === "look" && seat === null;
  if (ACTS.includes(type) && !drawsTheCurtain) line.acts.push(moves?.join(", ") ?? type);
  if (kept) kept.push(() => send.call(this, text));
  else send.call(this, text);
};

// The steps of a double tap, in as few calls as they can be: a game has hundreds.
const deliberate = driver.pause;
let [answers, nextPause] = [0, deliberate];
for (const press of ["pointerdown", "keydown"])
  addEventListener(press, () => nextPause && ([driver.pause, nextPause] = [nextPause, 0]), true);

window.doubling = {
  /** Readies two presses so many milliseconds apart, on a choice or one of the page's buttons. Says where. */
  async aim(name, gap, slow, focus) {
    while (document.querySelector(`.board.moving [data-tap="${name}"]`))
      await new Promise(requestAnimationFrame);
    [answers, nextPause, driver.pause] = [driver.answers, gap, deliberate];
    if (slow) line.slowDown();
    const button = document.querySelector(`[data-do="${name}"]`);
    const own = ["yes", "lift"].includes(name);
    if (focus) (own ? button : document.querySelector(`:is(.lit, button)[data-tap="${name}"]`)).focus();
    if (!own) return driver.spot(name);
    const { x, y, width, height } = button.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  },

  /** What is on show once the first press is answered, and what has been sent since the last look. */
  async look(patience) {
    line.catchUp();
    const state = await driver.rest(answers, ["asking", "curtain", "over", "warning"], patience);
    const words = [...document.querySelectorAll(".question, .instruction, dialog[open] h2")];
    const shown = [state, location.href, ...words.map((part) => part.textContent)];
    return { state, shown, choices: [...new Set(driver.offered())], sent: line.acts.splice(0) };
  },
};
