"""When a server collects its garbage. The collector belongs to a whole process, so each story gets a new one."""

import gc
import sys
import weakref

from spieltisch.processes import process_pool
from spieltisch.server import garbage


class Circle:
    def __init__(self):
        self.itself = self


def in_a_new_process(story):
    with process_pool(1) as pool:
        return pool.submit(story).result(120)


def replace_old_objects_one_for_one():
    garbage.SECONDS_BETWEEN_COUNTS = 0
    timers = [[] for _ in range(50_000)]
    collector, full_collections, most_young = garbage.Collector(), gc.get_stats()[2]["collections"], 0
    for number in range(10 * len(timers)):
        timers[number % len(timers)] = []
        if number % 1000 == 0:
            most_young = max(most_young, len(gc.get_objects(0)) + len(gc.get_objects(1)))
            collector.tick()
    return most_young, gc.get_stats()[2]["collections"] - full_collections


def test_idle_sockets_pile_up_no_young_objects_and_bring_no_full_collection():
    most_young, full_collections = in_a_new_process(replace_old_objects_one_for_one)
    assert most_young < 2000
    assert full_collections == 0


def drop_an_old_circle_and_grow():
    garbage.SECONDS_BETWEEN_COUNTS = 0
    collector, circle = garbage.Collector(), Circle()
    collector.tick()
    dropped, kept, is_gone = weakref.ref(circle), [], []
    del circle
    for _ in range(2):
        kept += [[] for _ in range(sys.getallocatedblocks() // 3)]
        collector.tick()
        is_gone.append(dropped() is None)
    return is_gone


def test_old_garbage_goes_once_the_process_has_grown_by_half():
    assert in_a_new_process(drop_an_old_circle_and_grow) == [False, True]
