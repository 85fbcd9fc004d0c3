"""People and groups as an outside program uses them."""

import json
import secrets
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.server.client import OPEN, Table, body, http


class Person:
    """One device of theirs."""

    def __init__(self, server, name="Anna", token=None):
        self.url, self.name = server.url, name
        self.token = token or body(http.post(f"{server.url}/api/people", json={"name": name}))["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def at(self, server):
        return Person(server, self.name, self.token)

    def ask(self, method, path, **json):
        return http.request(method, f"{self.url}/api/{path}", json=json or None, headers=self.headers)

    def get(self, path):
        return body(self.ask("GET", path))

    def further_device(self, link=None, **more):
        link = link or body(self.ask("POST", "me/link"))["link"]
        return Person(self, self.name, body(http.post(f"{self.url}/api/devices", json={"link": link, **more}))["token"])

    def join(self, table):
        joined = body(
            self.ask("POST", f"tables/{table.opened['id']}/join", invite=table.opened["invite"], name=self.name)
        )
        table.tokens[joined["seat"]] = joined["token"]
        return joined["seat"]

    def listed(self):
        return {table["id"]: table for table in self.get("me/tables")["tables"]}


class Evening:
    """Friends at their first table, in the order of their seats."""

    def __init__(self, server, names=("Anna", "Ben", "Cem"), game="help", bots=(), **more):
        self.server, self.people = server, [Person(server, name) for name in names]
        seats = [{"name": names[0]}, *[OPEN] * (len(names) - 1), *bots]
        self.table = Table(server, game, seats, by=self.people[0], **more)
        for guest in self.people[1:]:
            guest.join(self.table)
        self.path = f"groups/{self.people[0].get('tables/' + self.table.opened['id'] + '/group')['id']}"

    def group(self, person=None):
        return (person or self.people[0]).get(self.path)

    def member(self, name):
        return next(member["id"] for member in self.group()["members"] if member["name"] == name)

    def seated_next(self, person=None):
        group = self.group(person)
        names = {member["id"]: member["name"] for member in group["members"]}
        return [seat["bot"] or names[seat["member"]] for seat in group["next"]["seats"]]

    def agree(self, person, **more):
        return person.ask("PUT", f"{self.path}/next/agreement", **{"next": self.group(person)["next"]["id"]} | more)

    def plan(self, person, **changes):
        plan = self.group(person)["next"]
        wanted = {"instead_of": plan.pop("id"), **plan, **changes}
        del wanted["agreed"]
        return person.ask("PUT", f"{self.path}/next", **wanted)

    def let_in(self, name):
        newcomer = Person(self.server, name)
        body(newcomer.ask("POST", f"{self.path}/members", key=self.group()["key"], name=name))
        self.people.append(newcomer)
        return newcomer

    def latest_table(self, *people):
        table = self.table.at(self.server.url, self.group(people[0])["games"][0]["id"])
        table.tokens = {None: None} | {
            seat: f"{person.token}.{seat}" for person in people for seat in self.group(person)["games"][0]["yours"]
        }
        return table

    def follow(self, person):
        return follow(person, self.path)


class Screen:
    """A television. It has no seat."""

    def __init__(self, server, token=None):
        self.url, self.token = server.url, token or f"screen.{secrets.token_urlsafe(18)}"
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def at(self, server):
        return Screen(server, self.token)

    def state(self):
        return body(http.post(f"{self.url}/api/screens", json={"token": self.token}))

    def code(self):
        return self.state()["code"]

    def open(self, game="help", seats=(OPEN,) * 4, **terms):
        return Table(self, game, seats, terms={"screen": self.token, **terms})

    def follow(self):
        return follow(self, "screen")


@contextmanager
def follow(person, path):
    with connect(f"{person.url.replace('http', 'ws', 1)}/api/{path}/live", proxy=None) as socket:
        socket.send(json.dumps({"token": person.token}))
        yield socket
