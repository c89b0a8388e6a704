// Runs before the first paint, so that a dark page never flashes white.
{
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const paint = (chosen = "auto") => {
    document.documentElement.dataset.theme = chosen === "auto" ? (dark.matches ? "dark" : "light") : chosen;
  };
  const repaint = () => {
    try {
      paint(JSON.parse(localStorage.getItem("skerry.theme") ?? '"auto"'));
    } catch {
      paint();
    }
  };
  dark.addEventListener("change", repaint);
  addEventListener("settings", repaint);
  repaint();
}
