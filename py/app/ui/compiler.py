"""A template as a plain Python module. The same text is checked by mypy and run by the page.

Jinja only parses. Its own runtime allows for much that our templates never do, and was most of the
cost of a screen.
"""

import ast
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import count

from jinja2 import Environment, nodes

from app.ui import filters, widgets

Lines = Iterator[tuple[int, str]]  # the template's line number, and a line of Python
Scope = dict[str, str]  # the template's names, and what each is called in Python

MACROS = "ui/macros.html"
PARSER = Environment(trim_blocks=True, lstrip_blocks=True)

_TYPE_IMPORT = re.compile(r"\{# (from [\w.]+ import [^#]+?) #\}")
_TYPES = re.compile(r"\{% macro (\w+)\([^\n]*\n?\s*\{# types: (.*?)#\}", re.DOTALL)
_COMPARISONS = {"eq": "==", "ne": "!=", "gt": ">", "gteq": ">=", "lt": "<", "lteq": "<="}
_COMPARISONS |= {"in": "in", "notin": "not in"}
_METHODS = ("capitalize", "lower", "upper", "title", "replace")
_FILTERS = {name: name for name in ("abs", "sum", "min", "max", "round", "list", "int")}
_FILTERS |= {"length": "len"}
_FILTERS |= {one.__name__: f"_filters.{one.__name__}" for one in filters.FILTERS}
_FILTERS |= {name: f"_widgets.{name}" for name in widgets.FILTERS}
_PRELUDE = """\
from __future__ import annotations
from typing import TYPE_CHECKING
from app.ui import filters as _filters, widgets as _widgets
from app.ui.filters import html as _html, safe as _safe
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
    from typing import Any
    from markupsafe import Markup
    from typed_templates import ActionName, do as _do
else:
    _do = _widgets.do"""


class Uncompiled(Exception):
    def __init__(self, node: nodes.Node, what: str) -> None:
        super().__init__(f"{node.lineno}: error: {what}")


def _indented(line: int, head: str, body: Iterable[tuple[int, str]]) -> Lines:
    yield line, f"{head}:"
    yield from ((number, f"    {text}") for number, text in [*body] or [(line, "pass")])


def _parameter(name: str) -> str:
    return "class_" if name == "class" else name


def _uses(body: Iterable[nodes.Node], name: str) -> bool:
    return any(used.name == name for node in body for used in node.find_all(nodes.Name))


def _targets(target: nodes.Node) -> list[str]:
    return [
        one.name for one in (target, *target.find_all(nodes.Name)) if isinstance(one, nodes.Name)
    ]


def _assigned(body: Iterable[nodes.Node]) -> Iterator[str]:
    """The names that a block gives values. Only an `if` shares its scope."""
    for node in body:
        if isinstance(node, nodes.Assign | nodes.AssignBlock):
            yield from _targets(node.target)
        elif isinstance(node, nodes.If):
            yield from _assigned([*node.body, *node.elif_, *node.else_])
        elif isinstance(node, nodes.Macro):
            yield node.name


def _arguments(call: nodes.Call | nodes.Filter, scope: Scope) -> Iterator[str]:
    yield from (_value(one, scope) for one in call.args)
    if call.dyn_args:
        yield f"*{_value(call.dyn_args, scope)}"
    yield from (f"{_parameter(str(word.key))}={_value(word.value, scope)}" for word in call.kwargs)
    if call.dyn_kwargs:
        yield f"**{_value(call.dyn_kwargs, scope)}"


def _value(node: nodes.Node | None, scope: Scope) -> str:  # noqa: C901 - a case for each kind
    def of(part: nodes.Node | None) -> str:
        return _value(part, scope)

    def listed(parts: Iterable[nodes.Node]) -> str:
        return "".join(f"{of(part)}, " for part in parts)

    match node:
        case None:
            return '""'
        case nodes.TemplateData():
            return repr(re.sub(r"\n\s+", "\n", node.data))
        case nodes.Const():
            return repr(node.value)
        case nodes.Name():
            return scope.get(node.name, f"unknown_{node.name}")
        case nodes.Getattr():
            return f"{of(node.node)}.{node.attr}"
        case nodes.Getitem():
            return f"{of(node.node)}[{of(node.arg)}]"
        case nodes.Slice():
            return ":".join(of(end) if end else "" for end in (node.start, node.stop, node.step))
        case nodes.Tuple():
            return f"({listed(node.items)})"
        case nodes.List():
            return f"[{listed(node.items)}]"
        case nodes.Dict():
            return f"{{{', '.join(f'{of(pair.key)}: {of(pair.value)}' for pair in node.items)}}}"
        case nodes.Call():
            return f"{of(node.node)}({', '.join(_arguments(node, scope))})"
        case nodes.Filter() if node.name in _METHODS:
            return f"{of(node.node)}.{node.name}({', '.join(_arguments(node, scope))})"
        case nodes.Filter() if node.name in _FILTERS:
            return f"{_FILTERS[node.name]}({', '.join([of(node.node), *_arguments(node, scope)])})"
        case nodes.Test(name="none"):
            return f"({of(node.node)} is None)"
        case nodes.Concat():
            return f"_filters.join(({listed(node.nodes)}))"
        case nodes.CondExpr():
            return f"({of(node.expr1)} if {of(node.test)} else {of(node.expr2)})"
        case nodes.Compare():
            rest = "".join(f" {_COMPARISONS[one.op]} {of(one.expr)}" for one in node.ops)
            return f"({of(node.expr)}{rest})"
        case nodes.BinExpr():
            return f"({of(node.left)} {node.operator} {of(node.right)})"
        case nodes.UnaryExpr():
            return f"({node.operator} {of(node.node)})"
    raise Uncompiled(node, "A template cannot work this out. Do it in the view.")


class Compiler:
    """`module_of` gives the module that another template becomes."""

    def __init__(self, source: str, module_of: Callable[[str], str]) -> None:
        self._source = source
        self._module_of = module_of
        self._types = dict(_TYPES.findall(source))
        self._numbers = count(1)

    def module(self, name: str, view: type | None, fields: Collection[str]) -> Lines:
        """With a view, a function `draw`. Without one, only macros for others to import."""
        body = PARSER.parse(self._source).body
        yield from ((1, line) for line in _PRELUDE.splitlines())
        scope = {widget: f"_widgets.{widget}" for widget in widgets.GLOBALS} | {"do": "_do"}
        scope |= {"range": "range", "ui": "_ui"}
        if name != MACROS:
            yield 1, f"import {self._module_of(MACROS)} as _ui"
        for found in _TYPE_IMPORT.finditer(self._source):
            line = self._source.count("\n", 0, found.start()) + 1
            yield line, f"if TYPE_CHECKING: {' '.join(found[1].split())}"
        for node in body:
            if isinstance(node, nodes.Import | nodes.FromImport):
                yield node.lineno, self._import(node, scope)
        body = [node for node in body if not isinstance(node, nodes.Import | nodes.FromImport)]
        if view is None:
            scope |= {own: own for own in _assigned(body)}
            shared = [node for node in body if not isinstance(node, nodes.Output)]
            yield from self._block(shared, scope, "")
            return
        yield 1, f"if TYPE_CHECKING: from {view.__module__} import {view.__name__} as _View"
        scope = self._inner(scope | {"view": "view"}, [*fields, *_assigned(body)])
        taken = [(1, f"{scope[field]} = view.{field}") for field in fields if _uses(body, field)]
        drawing = [*taken, *self._drawn(1, body, scope, "return")]
        yield from _indented(1, "def draw(view: _View) -> Markup", drawing)

    def _import(self, node: nodes.Import | nodes.FromImport, scope: Scope) -> str:
        module = self._module_of(node.template.as_const())
        if isinstance(node, nodes.Import):
            scope |= self._inner({}, [node.target])
            return f"import {module} as {scope[node.target]}"
        pairs = [(one, one) if isinstance(one, str) else one for one in node.names]
        scope |= self._inner({}, [ours for _, ours in pairs])
        return f"from {module} import {', '.join(f'{a} as {scope[b]}' for a, b in pairs)}"

    def _inner(self, scope: Scope, names: Iterable[str]) -> Scope:
        """Jinja has a scope for each block and Python for each function, so names are numbered."""
        number = next(self._numbers)
        return scope | {name: f"{name}_{number}" for name in names}

    def _drawn(self, line: int, body: list[nodes.Node], scope: Scope, use: str) -> Lines:
        out = f"_out{next(self._numbers)}"
        yield line, f"{out}: list[str] = []"
        yield from self._block(body, scope, out)
        yield line, f'{use} _safe("".join({out}))'

    def _block(self, body: Iterable[nodes.Node], scope: Scope, out: str) -> Lines:
        for node in body:
            line = node.lineno
            match node:
                case nodes.Output():
                    yield line, f"{out} += ("
                    for part in node.nodes:
                        escape = "" if isinstance(part, nodes.TemplateData) else "_html"
                        yield part.lineno, f"    {escape}({_value(part, scope)}),"
                    yield line, ")"
                case nodes.If():
                    for word, one in (("if", node), *(("elif", other) for other in node.elif_)):
                        head = f"{word} {_value(one.test, scope)}"
                        yield from _indented(one.lineno, head, self._block(one.body, scope, out))
                    yield from _indented(line, "else", self._block(node.else_, scope, out))
                case nodes.For():
                    yield from self._loop(node, scope, out)
                case nodes.Assign():
                    yield line, f"{_value(node.target, scope)} = {_value(node.node, scope)}"
                case nodes.AssignBlock(filter=None):
                    inner = self._inner(scope, _assigned(node.body))
                    yield from self._drawn(
                        line, node.body, inner, f"{_value(node.target, scope)} ="
                    )
                case nodes.CallBlock(args=[]):
                    inner = self._inner(scope, ["_body", *_assigned(node.body)])
                    yield from self._drawn(line, node.body, inner, f"{inner['_body']} =")
                    given = [*_arguments(node.call, scope), f"caller=lambda: {inner['_body']}"]
                    yield line, f"{out}.append({_value(node.call.node, scope)}({', '.join(given)}))"
                case nodes.Macro():
                    yield from self._macro(node, scope)
                case _:
                    raise Uncompiled(node, f"A template cannot use {type(node).__name__} here.")

    def _loop(self, node: nodes.For, scope: Scope, out: str) -> Lines:
        line = node.lineno
        inner = self._inner(
            scope, ["loop", "_empty", *_targets(node.target), *_assigned(node.body)]
        )
        target, things = _value(node.target, inner), _value(node.iter, scope)
        body = self._block(node.body, inner, out)
        if node.else_:
            yield line, f"{inner['_empty']} = True"
            body = iter([(line, f"{inner['_empty']} = False"), *body])
        test = _value(node.test, inner) if node.test else ""
        if _uses(node.body, "loop"):
            things = f"({target} for {target} in {things} if {test})" if test else things
            target, things = f"{inner['loop']}, {target}", f"_filters.looped({things})"
        elif test:
            body = _indented(line, f"if {test}", body)
        yield from _indented(line, f"for {target} in {things}", body)
        if node.else_:
            yield from _indented(line, f"if {inner['_empty']}", self._block(node.else_, scope, out))

    def _macro(self, macro: nodes.Macro, scope: Scope) -> Lines:
        written = re.sub(r"\bclass:", "class_:", self._types.get(macro.name, ""))
        [function] = ast.parse(f"def _({written}): ...").body
        assert isinstance(function, ast.FunctionDef)
        types = {a.arg: ast.unparse(a.annotation) for a in function.args.args if a.annotation}
        defaults = [None] * (len(macro.args) - len(macro.defaults)) + macro.defaults
        inner = self._inner(scope, _assigned(macro.body)) | {"caller": "caller", "kwargs": "kwargs"}
        parameters = []
        for given, default in zip(macro.args, defaults, strict=True):
            name = inner[given.name] = _parameter(given.name)
            if name not in types and isinstance(default, nodes.Const) and default.value is not None:
                types[name] = type(default.value).__name__
            if name not in types:
                raise Uncompiled(macro, f"Begin {macro.name} with {{# types: {given.name}: … #}}.")
            value = f" = {_value(default, scope)}" if default else ""
            parameters.append(f"{name}: {types[name]}{value}")
        if _uses(macro.body, "caller"):
            parameters.append("*, caller: Callable[[], Markup]")
        if _uses(macro.body, "kwargs"):
            parameters.append("**kwargs: Any")
        head = f"def {scope[macro.name]}({', '.join(parameters)}) -> Markup"
        yield from _indented(
            macro.lineno, head, self._drawn(macro.lineno, macro.body, inner, "return")
        )
