// IndexedDB, with promises.

export const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** A function that gives this database's one store, in a new transaction of some mode. */
export function objectStore(databaseName, name, options) {
  let database;
  return async (mode) => {
    if (!database) {
      const opening = indexedDB.open(databaseName, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(name, options);
      database = settled(opening);
    }
    return (await database).transaction(name, mode).objectStore(name);
  };
}
