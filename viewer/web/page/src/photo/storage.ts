/** Photographs, in the browser's own database. */

/** The key of a photograph that was picked on a host's front page, for the table's page at that path to take up. */
export const handedTo = (page: string): string => `for ${page}`;

export async function stored<Kept>(use: (store: IDBObjectStore) => IDBRequest): Promise<Kept | undefined> {
  const settled = <T>(request: IDBRequest<T>) =>
    new Promise<T>((resolve, reject) => {
      const [done, failed] = [() => resolve(request.result), () => reject(request.error)];
      // A write is safe only when its whole transaction is.
      if (request.transaction) Object.assign(request.transaction, { oncomplete: done, onabort: failed });
      else Object.assign(request, { onsuccess: done, onerror: failed });
    });
  const opening = indexedDB.open("crestline");
  opening.onupgradeneeded = () => opening.result.createObjectStore("photos");
  const database = await settled(opening);
  return settled(use(database.transaction("photos", "readwrite").objectStore("photos"))).finally(() =>
    database.close(),
  );
}
