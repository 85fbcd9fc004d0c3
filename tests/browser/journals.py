"""The journal in a browser's storage."""

from tests.support.waiting import eventually

STORED = """async store => {
    const found = (await indexedDB.databases()).find(({ name }) => name.startsWith("spieltisch journal"));
    const answer = (request) => new Promise((done) => { request.onsuccess = () => done(request.result) });
    if (!found) return [];
    const database = await answer(indexedDB.open(found.name));
    return answer(database.transaction(store).objectStore(store).getAll()).finally(() => database.close());
}"""


def items(visitor):
    return visitor.page.evaluate(STORED, "items")


def cached(visitor):
    return visitor.page.evaluate(STORED, "cache")


def games(visitor):
    """As lists show them, by id."""
    return {head["id"]: head for head in visitor.page.evaluate(STORED, "heads")}


def once_there_are(count, visitor):
    eventually(lambda: len(games(visitor)) == count)
    return games(visitor)


def reasons(visitor):
    """Why each game is not rated."""
    return {key: game["unrated"] for key, game in games(visitor).items()}
