/** Reads the archive of Skerry's Python, which is needed before there is a Python to read it. */

const BLOCK = 512;

/**
 * @param {Response} response A gzipped tar file, in the ustar format.
 * @returns {Promise<Map<string, Uint8Array>>} Its files, by their paths.
 */
export async function filesIn(response) {
  const unzipped = response.body?.pipeThrough(new DecompressionStream("gzip"));
  const tar = new Uint8Array(await new Response(unzipped).arrayBuffer());
  const [files, decoder] = [new Map(), new TextDecoder()];
  for (let at = 0; tar[at];) {
    const field = (/** @type {number} */ offset, /** @type {number} */ length) =>
      decoder.decode(tar.subarray(at + offset, at + offset + length)).split("\0", 1)[0];
    const [name, size, folder] = [field(0, 100), parseInt(field(124, 12), 8), field(345, 155)];
    at += BLOCK;
    files.set(folder ? `${folder}/${name}` : name, tar.subarray(at, at + size));
    at += Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}
