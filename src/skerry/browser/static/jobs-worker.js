/** The worker in which bots and the coach think. A job comes with the port for its reply. */

import { startPython, taken } from "./python.js";

const ready = startPython().then((pyodide) => pyodide.pyimport("skerry.browser.jobs").do_job);
ready.catch(() => {}); // The first job reports it.

onmessage = async ({ data, ports: [port] }) => {
  try {
    port.postMessage(taken((await ready)(data)));
  } catch (error) {
    console.warn(error);
    port.postMessage(null);
  }
};
