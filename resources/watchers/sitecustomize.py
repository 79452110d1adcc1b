"""Reports the pushes and pops of a Python program, each with its line.

Python loads this file by itself before the program, because its folder is on PYTHONPATH.
It only reports. core/watch/report.hpp describes the lines that it prints.
"""

from __future__ import annotations

import os
import re
import sys
from collections import Counter, deque
from types import CodeType, FrameType

HERE = os.path.dirname(os.path.abspath(__file__))
PROGRAM = os.path.dirname(HERE) + os.sep
LOOKS_FOR_LOOP = os.environ.get("MAZESTACK_LOOKS_FOR_LOOP") == "1"
# Python has many short lists, such as the neighbours of a square, so it gets more events.
MOST_EVENTS = 4 * int(os.environ.get("MAZESTACK_MOST_EVENTS", "1000"))
MOST_IDLE_LINES = 20_000
LOOP_LINES = 1_000
MOST_NUMBERS = 8
# The names of a container's methods. They may go on with another word, as in popNode.
ADDING = re.compile(r"(push|add|enqueue|put|offer|insert|append)([A-Z_].*)?$")
REMOVING = re.compile(r"(pop|remove|dequeue|poll)([A-Z_].*)?$|get(_nowait)?$")

Place = tuple[str, int]


def is_own(code: CodeType) -> bool:
    """Whether code is the student's. Comprehensions and lambdas count as a part of their line."""
    path = os.path.abspath(code.co_filename)
    return path.startswith(PROGRAM) and not path.startswith(HERE) and path.endswith(".py") and (
        "site-packages" not in path)


def is_of_container(code: CodeType) -> bool:
    return bool(ADDING.match(code.co_name) or REMOVING.match(code.co_name))


def fields_of(item: object) -> dict[str, object]:
    """An object's attributes, read without running any of the student's code."""
    if isinstance(item, type) or callable(item) or type(item).__module__ == "builtins":
        return {}
    try:
        return dict(object.__getattribute__(item, "__dict__"))
    except AttributeError:
        return {name: getattr(item, name, None) for name in getattr(item, "__slots__", ())}


def numbers_of(item: object, depth: int = 0) -> list[int]:
    """The whole numbers in an item. Of a path, only the last square counts."""
    if isinstance(item, bool) or depth > 3:
        return []
    if isinstance(item, int) or type(item).__name__.startswith("int"):
        return [int(str(item))] if str(item).lstrip("-").isdigit() else []
    if isinstance(item, (tuple, list)):
        is_path = isinstance(item, list) and item and not isinstance(item[0], int) and (
            isinstance(item[0], type(item[-1])))
        parts = list(item[-1:] if is_path else item[:MOST_NUMBERS])
    elif isinstance(item, dict):
        parts = list(item.values())[:MOST_NUMBERS]
    else:  # a link to a parent or a neighbour is another square
        parts = [part for part in fields_of(item).values() if type(part) is not type(item)]
    return [number for part in parts for number in numbers_of(part, depth + 1)][:MOST_NUMBERS]


def place_in_table(item: object, frame: FrameType) -> list[int]:
    """A square that has no coordinates is known by its place in a list of lists."""
    values = [*frame.f_locals.values(), *frame.f_globals.values()]
    for table in values + [part for value in values for part in fields_of(value).values()]:
        for row, cells in enumerate(table if isinstance(table, list) else ()):
            for column, cell in enumerate(cells if isinstance(cells, list) else ()):
                if cell is item:
                    return [row, column]
    return []


class Container:
    """A list or a deque, and what it held when it was last looked at."""

    def __init__(self, key: int, items: list[object] | deque[object]) -> None:
        self.key = key
        self.items = items
        self.before: list[object] = []

    def is_unchanged(self) -> bool:
        now, before = self.items, self.before
        return len(now) == len(before) and (
            not now or (now[0] is before[0] and now[-1] is before[-1]))

    def goes_on_in(self, other: list[object] | deque[object]) -> bool:
        """Whether another list is this one with a little changed, as after `queue = queue[1:]`."""
        kept = {id(item) for item in other}
        return len(self.before) > 0 and sum(id(item) not in kept for item in self.before) <= 1


class Watcher:
    def __init__(self) -> None:
        self.out = os.dup(1)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        self.own: dict[CodeType, bool] = {}
        self.named: dict[tuple[CodeType, str], Container] = {}
        self.keys = 0
        self.events = 0
        self.idle_lines = 0
        self.loop_lines = 0
        self.last: Place = ("", 0)
        self.kept: list[object] = []  # so that no two containers get the same id

    def write(self, verb: str, key: object, place: Place, numbers: list[int]) -> None:
        fields = [verb, key, os.path.abspath(place[0])[len(PROGRAM):], place[1], *numbers]
        os.write(self.out, ("\t".join(map(str, fields)) + "\n").encode())

    def report(self, verb: str, key: object, place: Place, item: object, frame: FrameType) -> None:
        numbers = numbers_of(item)
        if len(numbers) < 2 and type(item).__module__ != "builtins":
            numbers = place_in_table(item, frame) + numbers
        if (numbers or verb in ("remove", "return")) and self.events < MOST_EVENTS:
            self.write(verb, key, place, numbers)
            self.events += 1
            self.idle_lines = 0
        if self.events >= MOST_EVENTS and not LOOKS_FOR_LOOP:
            os._exit(0)

    def find_lists(self, frame: FrameType) -> None:
        """Follows each name, and not only its list, since a program may replace the list."""
        values = dict(frame.f_locals)
        values.update((f".{name}", part) for name, part in fields_of(values.get("self")).items())
        for name, value in values.items():
            if not isinstance(value, (list, deque)):
                continue
            known = self.named.get((frame.f_code, name))
            if known and known.items is value:
                continue
            same = next((one for one in self.named.values() if one.items is value), None)
            if not same and known and known.goes_on_in(value):
                known.items = value
            elif same or len(value) <= 1:  # a search begins with the start alone
                self.keys += 1
                self.named[frame.f_code, name] = same or Container(self.keys, value)
            else:
                self.named.pop((frame.f_code, name), None)

    def report_changes(self, frame: FrameType) -> None:
        self.find_lists(frame)
        for one in self.named.values():
            if one.is_unchanged():
                continue
            before, now = one.before, list(one.items)
            one.before = now
            for verb, these, others in (("remove", before[::-1], now), ("add", now, before)):
                counts = Counter(map(id, others))
                for item in these:
                    counts[id(item)] -= 1
                    if counts[id(item)] < 0:
                        self.report(verb, one.key, self.last, item, frame)

    def on_line(self, frame: FrameType) -> None:
        self.report_changes(frame)
        self.last = (frame.f_code.co_filename, frame.f_lineno)
        self.idle_lines += 1
        if LOOKS_FOR_LOOP and (self.idle_lines > MOST_IDLE_LINES or self.events >= MOST_EVENTS):
            depth, outer = 0, frame.f_back
            while outer:
                depth, outer = depth + 1, outer.f_back
            self.write("at", depth, self.last, [])
            self.loop_lines += 1
            if self.loop_lines > LOOP_LINES:
                os._exit(0)

    def report_method_or_recursion(self, frame: FrameType, is_return: bool, result: object) -> None:
        code, caller = frame.f_code, frame.f_back
        if not caller or not self.own.get(caller.f_code):
            return
        arguments = [frame.f_locals.get(name) for name in code.co_varnames[:code.co_argcount]]
        called_at = (caller.f_code.co_filename, caller.f_lineno)
        has_self = code.co_varnames[:1] == ("self",)
        if self.own[code] and code.co_name in code.co_names + code.co_freevars and not (
                has_self and is_of_container(code)):
            squares = tuple(one for one in arguments[has_self:] if not isinstance(one, (list, dict))
                            or (len(one) == 2 and isinstance(one, list)))
            if is_return:
                self.report("return", code.co_name, (code.co_filename, frame.f_lineno), None, frame)
            else:
                self.report("call", code.co_name, called_at, squares, frame)
        elif has_self and ADDING.match(code.co_name) and len(arguments) > 1 and not is_return:
            self.kept.append(arguments[0])
            self.report("add", f"object {id(arguments[0])}", called_at, arguments[1], caller)
        elif has_self and REMOVING.match(code.co_name) and is_return:
            self.report("remove", f"object {id(arguments[0])}", called_at, result, caller)

    def trace(self, frame: FrameType, event: str, argument: object) -> object:
        code = frame.f_code
        if code not in self.own:
            self.own[code] = is_own(code)
        is_a_function = not code.co_name.startswith("<") or code.co_name == "<module>"
        if event == "call" and not (self.own[code] and is_a_function) and (
                not code.co_filename.endswith("queue.py") or not is_of_container(code)):
            return None
        if event in ("call", "return"):
            if self.own[code] and event == "return":
                self.report_changes(frame)
            self.report_method_or_recursion(frame, event == "return", argument)
            if event == "return" and frame.f_back and self.own.get(frame.f_back.f_code):
                self.last = (frame.f_back.f_code.co_filename, frame.f_back.f_lineno)
        elif event == "line" and self.own[code]:
            self.on_line(frame)
        return self.trace


sys.settrace(Watcher().trace)  # type: ignore[arg-type]
