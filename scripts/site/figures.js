// What figures.py does in a page, through the page's own modules, on either back end.

const script = document.querySelector("script[type=module][src*='/js/']").src;
const module = (path) => import(new URL(path, script));
const loaded = () => import(script).then(() => {});

async function newSocket(opening) {
  const room = await (await module("kit/server.js")).openRoom(opening);
  const socket = new (await module("room/socket.js")).Socket(room);
  const seen = {};
  socket.on("game", (game) => Object.assign(seen, game));
  await new Promise((resolve) => socket.addEventListener("game", resolve, { once: true }));
  return { room, socket, seen };
}

async function hint() {
  await (await newSocket({ game: "survive" })).socket.ask("hint");
}

/** The milliseconds from each tap's message to its reply, through the start of a seeded game. */
async function replies() {
  const { socket, seen } = await newSocket({ game: "survive", seed: "7" });
  const times = [];
  for (let prompt = seen.frames.prompt; times.length < 80 && prompt; ) {
    const { tap, moves } = prompt.choices[(7 * times.length) % prompt.choices.length];
    const began = performance.now();
    const reply = await (moves
      ? socket.ask("play", { moves, revision: seen.revision })
      : socket.ask("prompt", { taps: [...prompt.taps, tap] }));
    times.push(performance.now() - began);
    prompt = reply.prompt ?? seen.frames.prompt;
  }
  return times;
}

/** Goes to a game that bots play by themselves: Islet after Survive, and Survive after Islet. */
async function watchBots() {
  const survive = { game: "survive", seats: ["greedy"] };
  const islet = { game: "islet", seats: ["greedy", "greedy"] };
  const room = await (await module("kit/server.js")).openRoom(document.body.matches(".game-islet") ? survive : islet);
  document.querySelector("dialog.ending")?.remove();
  (await module("kit/gestures.js")).leaveFor(`/g/${room}`);
}

/** The seconds that a review of this page's game takes. */
async function review() {
  const room = (await module("kit/backend.js")).backend.path.split("/")[2];
  const began = performance.now();
  await (await module("kit/server.js")).ask(`/_/page/replays/${room}/review`, { method: "POST", room, query: { seat: 0 } });
  return (performance.now() - began) / 1000;
}
