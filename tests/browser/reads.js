// Counts the games and notes that the page reads or steps over, in `rowsRead`.
// The cache is left out, and so is a look that finds nothing: the sync does both in the background, at no fixed moment.
{
  window.rowsRead = 0;
  const isCounted = ({ name, transaction }) => transaction.db.name.includes("journal") && name !== "cache";
  const count = (type, method, rowsIn) => {
    const real = type.prototype[method];
    type.prototype[method] = function (...asked) {
      const request = real.apply(this, asked);
      // A cursor's request succeeds again at each of its moves.
      if (isCounted(this.objectStore ?? this)) request.addEventListener("success", () => (window.rowsRead += rowsIn(request.result)));
      return request;
    };
  };
  for (const type of [IDBObjectStore, IDBIndex]) {
    for (const method of ["get", "getKey", "openCursor", "openKeyCursor"]) count(type, method, (row) => (row ? 1 : 0));
    for (const method of ["getAll", "getAllKeys"]) count(type, method, (rows) => rows.length);
    count(type, "count", (rows) => rows);
  }
  const advance = IDBCursor.prototype.advance;
  IDBCursor.prototype.advance = function (rows) {
    window.rowsRead += rows;
    return advance.call(this, rows);
  };
}
