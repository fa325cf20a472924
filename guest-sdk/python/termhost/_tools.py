"""Describes and runs a plugin's tools."""

import inspect
import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from traceback import walk_tb
from typing import Any, TypeVar, get_type_hints, overload

from ._error import Error
from ._schema import Schema, allows_none, schema_of


@dataclass(frozen=True)
class Output:
    """The result of a tool: text for the model, and JSON fields for programs."""

    text: str
    fields: Mapping[str, object] = field(default_factory=dict)


Function = Callable[..., Output | str]
Preview = Callable[..., str]
F = TypeVar("F", bound=Function)


@overload
def tool(function: F, /) -> F: ...
@overload
def tool(
    *,
    title: str | None = None,
    read_only: bool = False,
    needs_person: bool = False,
    preview: Preview | None = None,
) -> Callable[[F], F]: ...
def tool(
    function: F | None = None,
    /,
    *,
    title: str | None = None,
    read_only: bool = False,
    needs_person: bool = False,
    preview: Preview | None = None,
) -> F | Callable[[F], F]:
    """Makes a function a tool, with the function's name, and its docstring as the description.

    Its parameters are the arguments, which agents see in camel case. One with a default, or that
    allows `None`, may be left out. In `Annotated`, a string describes the argument and a dict adds
    to its JSON Schema. It returns an `Output` or a string, or raises `Error`.

    `title` is a name for people, and `read_only` tells clients that the tool changes nothing.
    `needs_person` offers it only on a host with `--person`. `preview` takes the same arguments, by
    name, and says what the call would do to a person who must allow it. It has no capabilities.
    """

    def register(function: F) -> F:
        name = function.__name__
        if name in _TOOLS:
            raise TypeError(f"there are two tools named {name}")
        _TOOLS[name] = _Tool(function, title, read_only, needs_person, preview)
        return function

    return register if function is None else register(function)


class _Tool:
    def __init__(
        self,
        function: Function,
        title: str | None,
        read_only: bool,
        needs_person: bool,
        preview: Preview | None,
    ) -> None:
        name = function.__name__
        docstring = inspect.getdoc(function)
        if not docstring:
            raise TypeError(f"the tool {name} needs a docstring: the model reads it")
        if inspect.iscoroutinefunction(function):
            raise TypeError(f"the tool {name} cannot be async: its calls to the host block")
        self._function = function
        self._preview = preview
        self._parameters: dict[str, str] = {}
        self._none_if_absent: dict[str, None] = {}
        self.description = {
            "name": name,
            "title": title,
            "description": _unwrap_lines(docstring),
            "readOnly": read_only,
            "needsPerson": needs_person,
            "inputSchema": self._read_parameters(),
        }

    def _read_parameters(self) -> Schema:
        hints = get_type_hints(self._function, include_extras=True)
        properties, required = {}, []
        for name, parameter in inspect.signature(self._function).parameters.items():
            by_name = parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY)
            if name not in hints or not by_name:
                raise TypeError(
                    f"{name} in {self._function.__name__} must be a plain parameter with a type"
                )
            argument = _camel_case(name)
            self._parameters[argument] = name
            properties[argument] = schema_of(hints[name])
            if parameter.default is not parameter.empty:
                if parameter.default is not None:
                    properties[argument]["default"] = parameter.default
            elif allows_none(hints[name]):
                self._none_if_absent[name] = None
            else:
                required.append(argument)
        return {"type": "object", "properties": properties, "required": required}

    def _values(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        given = {self._parameters[argument]: value for argument, value in arguments.items()}
        bound = inspect.signature(self._function).bind(**(self._none_if_absent | given))
        bound.apply_defaults()
        return bound.arguments

    def preview(self, arguments: Mapping[str, Any]) -> str | None:
        return self._preview(**self._values(arguments)) if self._preview else None

    def run(self, arguments: Mapping[str, Any]) -> Output:
        result: object = self._function(**self._values(arguments))
        if isinstance(result, str):
            return Output(result)
        if isinstance(result, Output) and isinstance(result.text, str):
            return result
        raise Error("plugin_failed", f"a tool returns a string or an Output, not {result!r:.80}")


_TOOLS: dict[str, _Tool] = {}


def describe() -> str:
    return json.dumps([each.description for each in _TOOLS.values()])


def preview(name: str, arguments: str) -> str | None:
    return _TOOLS[name].preview(json.loads(arguments))


def call(name: str, arguments: str, own_folder: str) -> tuple[str, str]:
    """Returns the text, and the fields as JSON. Whatever goes wrong is raised as `Error`."""
    try:
        output = _TOOLS[name].run(json.loads(arguments))
        return output.text, json.dumps(dict(output.fields), allow_nan=False)
    except Error:
        raise
    except Exception as error:
        frames = [(frame.f_code, line) for frame, line in walk_tb(error.__traceback__)]
        own = [(code, line) for code, line in frames if code.co_filename.startswith(own_folder)]
        # Innermost first, and only the plugin's own, since those are what its author can change.
        places = [f"{code.co_filename.removeprefix(own_folder)}:{line}" for code, line in own[::-1]]
        at = f" at {', from '.join(places[:5])}" if places else ""
        raise Error("plugin_failed", f"{type(error).__name__}{at}: {error}") from error


def _camel_case(name: str) -> str:
    return re.sub(r"(?<=[^_])_([a-z])", lambda match: match[1].upper(), name.rstrip("_"))


def _unwrap_lines(docstring: str) -> str:
    """Undoes the wrapping, which would cost a model tokens. Paragraphs and lists stay."""
    return re.sub(r"(?<=\S)\n *(?=\S)(?!- )", " ", docstring)
