// The photos and lists that a player has picked, kept in the browser under paths of their own.

/** Older folders than these go. Their games then show the pictures' names. */
const MOST_FOLDERS = 5;
const STORE = "files";

/**
 * This visit's files, which serve even if the browser will not keep them.
 * @type {Map<string, File>}
 */
const picked = new Map();

/**
 * Runs one transaction, and gives the result of the request that `work` returns.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
function transact(mode, work) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("ttt", 1);
    opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore(STORE));
    opening.addEventListener("error", () => reject(opening.error));
    opening.addEventListener("success", () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = work(transaction.objectStore(STORE));
      transaction.addEventListener("complete", () => resolve(request.result));
      transaction.addEventListener("abort", () => reject(transaction.error));
      opening.result.close();
    });
  });
}

/** @returns {Promise<string[]>} In order, and so oldest first. */
async function storedPaths() {
  return (await transact("readonly", (store) => store.getAllKeys()).catch(() => [])).map(String);
}

/**
 * @param {string} name
 * @param {File[]} files
 * @returns {Promise<{ path: string, isKept: boolean }>}
 */
export async function storeFolder(name, files) {
  const path = `/${Date.now()}/${name}`;
  const names = distinctNames(files);
  files.forEach((file, index) => picked.set(`${path}/${names[index]}`, file));
  const folders = [...new Set((await storedPaths()).map((stored) => stored.split("/")[1]))];
  const oldestKept = folders.at(1 - MOST_FOLDERS) ?? "";
  const stored = transact("readwrite", (store) => {
    files.forEach((file, index) => store.put(file, `${path}/${names[index]}`));
    return store.delete(IDBKeyRange.upperBound(`/${oldestKept}`, true));
  });
  return { path, isKept: await stored.then(() => true, () => false) };
}

/**
 * A room's pictures last only as long as its deal, and are never stored.
 * @param {string} deal
 * @param {number} cell
 * @param {string} base64
 */
export function holdPicture(deal, cell, base64) {
  const folder = `/room/${deal}/`;
  for (const path of picked.keys()) {
    if (path.startsWith("/room/") && !path.startsWith(folder)) {
      picked.delete(path);
    }
  }
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  picked.set(folder + cell, new File([bytes], String(cell)));
  return folder + cell;
}

/** @param {string} path */
export async function listFolder(path) {
  const all = new Set([...picked.keys(), ...(await storedPaths())]);
  return [...all].filter((stored) => stored.startsWith(`${path}/`));
}

/**
 * @param {string} path
 * @returns {Promise<File | undefined>}
 */
export async function storedFile(path) {
  return picked.get(path) ?? transact("readonly", (store) => store.get(path));
}

/**
 * A phone may call every photo `image.jpg`, and each card needs a name of its own.
 * @param {File[]} files
 */
function distinctNames(files) {
  const taken = new Set();
  return files.map(({ name }) => {
    const [, first, extension] = /^(.+?)(\.[^.]*)?$/s.exec(name) ?? [];
    let stem = first;
    for (let number = 2; taken.has(stem.toLowerCase()); number++) {
      stem = `${first} ${number}`;
    }
    taken.add(stem.toLowerCase());
    return stem + (extension ?? "");
  });
}
