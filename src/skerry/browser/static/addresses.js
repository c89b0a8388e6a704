/** A static host knows none of the page's paths, so each goes in the query: `/g/ID?a=1#b` is `?/g/ID&a=1#b`. */

/** @param {string} address */
export function asQuery(address) {
  return `?${address.replace(/^([^?#]*)\?/, "$1&")}`;
}

/**
 * Apps that pass a link on may encode its slashes, or add keys of their own.
 * @param {{search: string}} location
 */
export function pathIn({ search }) {
  return [...new URLSearchParams(search).keys()].find((key) => key.startsWith("/")) ?? "/";
}
