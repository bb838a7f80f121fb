// The record in IndexedDB: its entries, each with the number of the change that last wrote it.

import { FORMAT } from "./built.js";

/**
 * `id` tells one record from another that was begun after it was wiped.
 * @typedef {{ id: number, format: number, change: number }} Mark
 * @typedef {{ release: string, image: Blob, seen: Mark | undefined }} Image
 */

const NAME = "garden-golf";

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("entries", { keyPath: "id" }).createIndex("change", "change");
    request.result.createObjectStore("mark");
    request.result.createObjectStore("image");
  };
  const db = await resultOf(request);
  db.onclose = db.onversionchange = () => {
    db.close();
    opened = undefined;
  };
  return db;
}

/**
 * Resolves once all that `work` wrote is kept.
 * @template T
 * @param {string[]} names
 * @param {(...stores: IDBObjectStore[]) => Promise<T>} work
 */
async function transact(names, work) {
  opened ??= open();
  /** @type {IDBTransaction} */
  let transaction;
  try {
    transaction = (await opened).transaction(names, "readwrite", { durability: "relaxed" });
  } catch (error) {
    opened = undefined;
    throw error;
  }
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [result] = await Promise.all([work(...names.map((name) => transaction.objectStore(name))), ended]);
  return result;
}

/**
 * Gives `change` what has been saved since `seen`, and saves what it returns. That is one
 * transaction, so tabs take turns, and none overwrites what it has not merged.
 * @param {Mark | undefined} seen
 * @param {(news: string[], isWiped: boolean) => [string, string][]} change
 */
export const update = (seen, change) =>
  transact(["entries", "mark"], async (entries, marks) => {
    /** @type {Mark | undefined} */
    const mark = await resultOf(marks.get(0));
    if (mark && mark.format > FORMAT) throw new DOMException("It is a newer release's.", "VersionError");
    const since = mark?.id === seen?.id ? (seen?.change ?? 0) : 0;
    const isBehind = mark && mark.change > since;
    const news = isBehind ? await resultOf(entries.index("change").getAll(IDBKeyRange.lowerBound(since, true))) : [];
    const unsaved = change(
      news.map(({ body }) => String(body)),
      mark?.id !== seen?.id,
    );
    if (!unsaved.length) return mark;
    const next = { id: mark?.id ?? Math.random(), format: FORMAT, change: (mark?.change ?? 0) + 1 };
    for (const [id, body] of unsaved) entries.put({ id, body, change: next.change });
    marks.put(next, 0);
    entries.transaction.commit();
    return next;
  });

/** @returns {Promise<Image | undefined>} */
export const keptImage = () => transact(["image"], (store) => resultOf(store.get(0))).catch(() => undefined);

/**
 * It only saves time, so a failure is no matter.
 * @param {Image | undefined} image
 */
export const keepImage = (image) => transact(["image"], async (store) => store.put(image, 0)).catch(() => {});
