/**
 * Sends a message with a port of its own, and waits for the answer on it.
 * @param {Worker | ServiceWorker} target
 * @param {unknown} message
 * @returns {Promise<any>}
 */
export function call(target, message) {
  const { port1, port2 } = new MessageChannel();
  target.postMessage(message, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}
