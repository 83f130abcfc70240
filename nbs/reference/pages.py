"""The reference pages as Markdown, made from the docstrings, the `__init__.pyi` files and the typer app."""

import dataclasses
import inspect
import os
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

import numpy as np
import typer
from numpy.typing import ArrayLike

import grnlit
from grnlit.cli import app

LINE = 100  # the longest signature that is kept on one line
FORWARDS = {"gl.infer": "gl.dynbayes"}  # functions whose `**options` are those of another


def public(module: ModuleType = grnlit, prefix: str = "gl") -> dict[str, Any]:
    """Every function and class that the `__init__.pyi` files list, by the name a user types."""
    found, below = {}, {}
    for name in sorted(module.__all__, key=str.casefold):
        if inspect.ismodule(thing := getattr(module, name)):
            below |= public(thing, f"{prefix}.{name}")
        else:
            found[f"{prefix}.{name}"] = thing
    return found | below


def members(owner: type) -> dict[str, Any]:
    """The public methods and properties of a class, by full name, in the order they were written."""
    ours = [base for base in reversed(owner.__mro__) if base.__module__.startswith("grnlit")]
    kinds = property | cached_property
    if owner in public().values():  # other classes are only handed out, so their constructors are not listed
        kinds |= staticmethod | classmethod
    return {
        f"{owner.__name__}.{name}": getattr(owner, name)
        for base in ours
        for name, member in vars(base).items()
        if not name.startswith("_") and (inspect.isfunction(member) or isinstance(member, kinds))
    }


def parts_of(annotation: Any) -> Iterator[Any]:
    yield annotation
    for argument in get_args(annotation):
        yield from parts_of(argument)


def fields_of(owner: type) -> dict[str, Any]:
    """The type of each public field of a dataclass or named tuple."""
    if dataclasses.is_dataclass(owner):
        return {field.name: field.type for field in dataclasses.fields(owner) if field.name[0] != "_"}
    return dict(owner.__annotations__) if hasattr(owner, "_fields") else {}


def records() -> list[type]:
    """The records that public functions return or public classes hold, and that nobody needs to import."""
    things, kinds = list(public().values()), set()
    for thing in things:
        held = fields_of(thing).values() if inspect.isclass(thing) else [signature(thing).return_annotation]
        kinds |= {part for annotation in held for part in parts_of(annotation) if inspect.isclass(part)}
    ours = [kind for kind in kinds if kind.__module__.startswith("grnlit") and fields_of(kind)]
    return sorted((kind for kind in ours if kind not in things), key=lambda kind: kind.__name__)


def signature(function: Callable[..., Any]) -> inspect.Signature:
    whole = inspect.signature(function)
    return whole.replace(parameters=[each for each in whole.parameters.values() if each.name != "self"])


def type_name(annotation: Any) -> str:
    """A type as one would say it: `array of float`, not `numpy.ndarray[tuple[Any, ...], numpy.dtype[...]]`."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation == ArrayLike:
        return "array-like"
    if origin in (Union, UnionType):
        inner = get_args(ArrayLike)
        options = list(arguments)
        if inner and all(option in options for option in inner):  # a union dissolves into a larger one
            options = [ArrayLike, *(option for option in options if option not in inner)]
        return " | ".join(dict.fromkeys(map(type_name, options)))
    if origin is Literal:
        return " | ".join(map(repr, arguments))
    if os.PathLike in (annotation, origin):
        return "Path"
    if np.ndarray in (annotation, origin) or getattr(origin, "__name__", "") == "NDArray":
        element = re.search(r"bool|int|float|str", str(arguments[-1:]))
        return f"array of {element[0]}" if element else "array"
    if origin is Callable:
        return "function"
    if origin is not None:
        return f"{origin.__name__}[{', '.join(map(type_name, arguments))}]"
    if annotation in (None, NoneType, ...):
        return "..." if annotation is ... else "None"
    name = getattr(annotation, "__forward_arg__", None) or getattr(annotation, "__name__", annotation)
    return re.sub(r"\w+\.", "", str(name))


class Written(str):
    """Text that a signature shows without quotation marks."""

    __repr__ = str.__str__


def call(name: str, function: Callable[..., Any]) -> str:
    """How to call `function`, with the type and default of each argument."""
    whole = signature(function)
    parameters = [
        each
        if each.annotation is each.empty
        else each.replace(annotation=Written(type_name(each.annotation)))
        for each in whole.parameters.values()
    ]
    inside = str(inspect.Signature(parameters))[1:-1]
    returns = f" -> {type_name(whole.return_annotation)}"
    if len(name + inside + returns) > LINE:
        inside = "\n    " + re.sub(r", (?=\*|\w+: )", ",\n    ", inside) + ",\n"
    return f"```python\n{name}({inside}){returns}\n```"


def prose(thing: Any) -> str:
    """A docstring as Markdown: each line that starts with names and a colon becomes an item of a list."""

    def item(line: re.Match[str]) -> str:
        return "\n- " + ", ".join(f"`{name.strip('`')}`" for name in line[1].split(", ")) + ": "

    name = r"(?:`[\w*=.]+`|[a-z_]+)"
    # Markdown would curl the quotation marks of a value, so it becomes code too.
    text = re.sub(r'`[^`]*`|("\S+?")', lambda m: f"`{m[1]}`" if m[1] else m[0], inspect.getdoc(thing) or "")
    return re.sub(rf"(?:(?<=[.:]\n)|(?<=\n\n))({name}(?:, {name})*): ", item, text)


def table(widths: dict[str, int], rows: list[list[str]]) -> str:
    """`rows` under the headings in `widths`, which gives each column its share of the page."""
    cells = [[cell.replace("|", "\\|").replace("\n", " ") for cell in row] for row in rows]
    rules = ["-" * width for width in widths.values()]
    return "\n".join(f"| {' | '.join(row)} |" for row in [widths, rules, *cells])


def attributes(owner: type) -> str:
    """The fields of a record, each with the comment that stands beside it in the source."""
    source = "".join(inspect.getsource(base) for base in owner.__mro__ if fields_of(base))
    comments = dict(re.findall(r"(?m)^    (\w+): .*  # (.*)$", source))
    return "\n".join(
        f"- `{owner.__name__}.{name}`, `{type_name(kind)}`"
        + (f": {comments[name]}" if name in comments else "")
        for name, kind in fields_of(owner).items()
    )


def passed_on(name: str) -> str:
    """The options of a function that hands them on to another, if it is one of `FORWARDS`."""
    if (other := FORWARDS.get(name)) is None:
        return ""
    return f"By default the options go to [{other}](#{other}):\n\n{call(other, public()[other])}"


def entry(name: str, thing: Any) -> str:
    """The section on one name, followed by those on its members if it is a class."""
    heading = f"## {name} {{#{name}}}"
    if inspect.isclass(thing):
        parts = [prose(thing), attributes(thing) and f"Attributes:\n\n{attributes(thing)}"]
        parts += [entry(*member) for member in members(thing).items()]
    elif callable(thing):
        parts = [call(name, thing), prose(thing)]
        if any(each.kind is each.VAR_KEYWORD for each in signature(thing).parameters.values()):
            parts.append(passed_on(name))
    else:
        getter = thing.fget if isinstance(thing, property) else thing.func
        parts = [f"Attribute, `{type_name(signature(getter).return_annotation)}`.", prose(thing)]
    return "\n\n".join(filter(None, [heading, *parts]))


def api() -> str:
    """An index of the public names, and then the section on each."""
    things = public() | {kind.__name__: kind for kind in records()}
    summaries = [[f"[{name}](#{name})", prose(thing).split("\n\n")[0]] for name, thing in things.items()]
    index = table({"Name": 3, "What it is for": 7}, summaries)
    return "\n\n".join([index, *(entry(name, thing) for name, thing in things.items())])


def unexplained(thing: Any) -> list[str]:
    """The arguments that the docstring of `thing` does not name."""
    code = " ".join(span for span in re.findall(r"`([^`]+)`", prose(thing)) if not span.startswith('"'))
    arguments = signature(thing).parameters if callable(thing) and inspect.isroutine(thing) else []
    return [name for name in arguments if name not in re.findall(r"\w+", code)]


def gaps() -> dict[str, list[str]]:
    """What is missing from the docstring of each public name, for those that lack anything."""
    things = public()
    for owner in [*filter(inspect.isclass, things.values()), *records()]:
        things |= members(owner)
    missing = {
        name: unexplained(thing) if prose(thing) else ["a docstring"] for name, thing in things.items()
    }
    return {name: lacks for name, lacks in missing.items() if lacks}


def flags_as_code(text: str) -> str:
    """`text` with its flags as code, in which Markdown leaves two hyphens as they are."""
    return re.sub(r"(?<![`\w])--[\w-]+", r"`\g<0>`", text)


def commands() -> str:
    """A section on each command, with its options grouped as `--help` groups them."""
    parts = []
    for name, command in typer.main.get_command(app).commands.items():
        context, panels = typer.Context(command), {}
        for option in command.params:
            if record := option.get_help_record(context):
                panel = option.rich_help_panel or f"{option.param_type_name.title()}s"
                panels.setdefault(panel, []).append([f"`{record[0]}`", flags_as_code(record[1])])
        usage = f"```sh\ngrnlit {name} {' '.join(command.collect_usage_pieces(context))}\n```"
        parts += [f"## grnlit {name}", usage, flags_as_code(inspect.cleandoc(command.help))]
        parts += [table({panel: 7, "Meaning": 13}, rows) for panel, rows in panels.items()]
    return "\n\n".join(parts)
