// Counts the rows of the journal that the page reads or steps over, in `rowsRead`.
{
  window.rowsRead = 0;
  const isJournal = (source) => (source.objectStore ?? source).transaction.db.name.includes("journal");
  const count = (type, method, rowsIn) => {
    const real = type.prototype[method];
    type.prototype[method] = function (...asked) {
      const request = real.apply(this, asked);
      // A cursor's request succeeds again at each of its moves.
      if (isJournal(this)) request.addEventListener("success", () => (window.rowsRead += rowsIn(request.result)));
      return request;
    };
  };
  for (const type of [IDBObjectStore, IDBIndex]) {
    for (const method of ["get", "getKey", "openCursor", "openKeyCursor"]) count(type, method, () => 1);
    for (const method of ["getAll", "getAllKeys"]) count(type, method, (rows) => rows.length);
    count(type, "count", (rows) => rows);
  }
  const advance = IDBCursor.prototype.advance;
  IDBCursor.prototype.advance = function (rows) {
    window.rowsRead += rows;
    return advance.call(this, rows);
  };
}
