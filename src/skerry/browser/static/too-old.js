/** Finds out whether this browser can run Skerry. It is written for the oldest ones, which must be told. */
(function () {
  var able =
    window.WebAssembly &&
    "Exception" in WebAssembly &&
    window.BroadcastChannel &&
    window.HTMLDialogElement &&
    window.CSS &&
    CSS.supports("selector(:has(&))");
  if (able) return;
  document.documentElement.setAttribute("data-too-old", "true");
  document.documentElement.lang = navigator.language.slice(0, 2) === "es" ? "es" : "en";
})();
