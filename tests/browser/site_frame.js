// Runs before driver.js. The site's frame becomes its page by `document.open`, which drops the tests' listeners.
if (window !== top && location.host) {
  const [listen, listeners] = [addEventListener, []];
  window.addEventListener = (...listener) => (listeners.push(listener), listen(...listener));

  document.open = () => {
    Document.prototype.open.call(document);
    delete window.addEventListener;
    for (const listener of listeners) listen(...listener);
    window.written = true;
  };
}
