/** Photos, kept in this browser by scenario and board. None is ever sent to the server. */

/** `corners` are those of the table, as shares of the photo, clockwise from the north-west.
 * @typedef {{file: Blob, corners: import("./types.js").Point[]}} Photo */

const SHELF = "photos";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answered(request) {
  return new Promise((done, failed) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => failed(request.error);
  });
}

async function album() {
  const opening = indexedDB.open("editor", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(SHELF);
  return (await answered(opening)).transaction(SHELF, "readwrite").objectStore(SHELF);
}

/** @param {[string, number]} place @returns {Promise<Photo | undefined>} */
export async function findPhoto(place) {
  return answered((await album()).get(place));
}

/** @param {[string, number]} place @param {Photo | undefined} photo */
export async function keepPhoto(place, photo) {
  const shelf = await album();
  await (photo ? answered(shelf.put(photo, place)) : answered(shelf.delete(place)));
}

/** A scenario's photos go with it when it is saved under a new id. @param {string} from @param {string} to */
export async function carryPhotos(from, to) {
  const places = await answered((await album()).getAllKeys(IDBKeyRange.bound([from, 0], [from, Infinity])));
  for (const place of /** @type {[string, number][]} */ (from === to ? [] : places)) {
    await keepPhoto([to, place[1]], await findPhoto(place));
    if (!from) await keepPhoto(place, undefined);
  }
}
