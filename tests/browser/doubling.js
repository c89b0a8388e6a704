// Notes what a page asks of its room, and can keep it back, as a slow network does.
{
  const send = WebSocket.prototype.send;
  const ACTS = ["prompt", "play", "undo", "look", "hint", "sit", "rematch"];
  let kept = null;

  window.line = {
    acts: [],
    slowDown: () => void (kept = []),
    catchUp() {
      for (const deliver of kept.splice(0)) deliver();
      kept = null;
    },
  };

  WebSocket.prototype.send = function (text) {
    const { type, seat, moves } = JSON.parse(text);
    const drawsTheCurtain = type === "look" && seat === null;
    if (ACTS.includes(type) && !drawsTheCurtain) line.acts.push(moves?.join(", ") ?? type);
    if (kept) kept.push(() => send.call(this, text));
    else send.call(this, text);
  };
}
