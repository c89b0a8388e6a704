// Runs in every page that figures.py opens, and works it through its own modules, on either back end.
{
  const script = () => document.querySelector("script[type=module][src*='/js/']")?.src;
  const module = (path) => import(new URL(path, script()));

  async function once(found) {
    while (!found()) await new Promise((resolve) => setTimeout(resolve, 5));
  }

  /** From the home page to a table, as fast as each page lets a player on. It logs the seconds since `began`. */
  async function hurryToTable() {
    await once(() => script() && document.readyState !== "loading");
    if (document.querySelector("main.home")) {
      await module(script());
      document.querySelector("#start-survive [data-level]").click();
    } else {
      await once(() => document.querySelector(".game-view[data-state=asking]"));
      console.debug("table", (Date.now() - (sessionStorage.began ?? top.performance.timeOrigin)) / 1000);
    }
  }

  async function newSocket(opening) {
    const room = await (await module("kit/server.js")).openRoom(opening);
    const socket = new (await module("room/socket.js")).Socket(room);
    const seen = {};
    socket.on("game", (game) => Object.assign(seen, game));
    await new Promise((resolve) => socket.addEventListener("game", resolve, { once: true }));
    return { socket, seen };
  }

  if (location.host) {
    localStorage["skerry.pace"] = '"instant"';
    hurryToTable();
  }

  window.figures = {
    goHome() {
      sessionStorage.began = Date.now();
      setTimeout(() => document.querySelector(".bar a").click());
    },

    async hint() {
      await (await newSocket({ game: "survive" })).socket.ask("hint");
    },

    /** The milliseconds from each tap's message to its reply, through the start of a seeded game. */
    async replies(game) {
      const { socket, seen } = await newSocket({ game, options: { players: 1 }, seed: "7" });
      const times = { prompt: [], play: [] };
      for (let taps = 0, prompt = seen.frames.prompt; taps < 100 && prompt; taps++) {
        const { tap, moves } = prompt.choices[(7 * taps) % prompt.choices.length];
        const began = performance.now();
        const reply = await (moves
          ? socket.ask("play", { moves, revision: seen.revision })
          : socket.ask("prompt", { taps: [...prompt.taps, tap] }));
        times[moves ? "play" : "prompt"].push(performance.now() - began);
        prompt = reply.prompt ?? seen.frames.prompt;
      }
      return times;
    },

    /** Goes to a game that bots play by themselves. */
    async watch(opening) {
      const room = await (await module("kit/server.js")).openRoom(opening);
      document.querySelector("dialog.ending")?.remove();
      setTimeout((await module("kit/gestures.js")).leaveFor, 50, `/g/${room}`); // Once this call has returned.
    },

    /** The seconds that a review of this page's game takes. */
    async review() {
      const room = (await module("kit/backend.js")).backend.path.split("/")[2];
      const { ask } = await module("kit/server.js");
      const began = performance.now();
      await ask(`/_/page/replays/${room}/review`, { method: "POST", room, query: { seat: 0 } });
      return (performance.now() - began) / 1000;
    },
  };
}
