"""A journal as one of a person's devices keeps it."""

from tests.server.client import body


def note(key, **value):
    return {"kind": "puzzle", "key": key, "value": value}


class Journal:
    def __init__(self, person):
        self.person, self.serial, self.items = person, 0, {}

    def send(self, *items, **more):
        return self.person.ask("POST", "me/journal", after=self.serial, items=items, **more)

    def exchange(self, *items):
        news = body(self.send(*items))
        self.serial = news["serial"]
        self.items |= {(item["kind"], item["key"]): item["value"] for item in [*items, *news["items"]]}
        return news

    def catch_up(self):
        while self.exchange()["more"]:
            pass
        return self.items

    def games(self):
        return {key: value for (kind, key), value in self.catch_up().items() if kind == "game" and value}

    def enter(self, table_id):
        return body(self.person.ask("PUT", f"me/journal/games/{table_id}"))["game"]
