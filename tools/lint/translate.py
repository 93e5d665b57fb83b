"""A template as Python that does nothing, but that mypy can check."""

import ast
import re
from collections.abc import Iterable, Iterator
from keyword import iskeyword

from jinja2 import nodes

from app.ui import widgets

Lines = Iterator[tuple[int, str]]  # the template's line number, and a line of Python

PACKAGE = "typed_templates"
_TYPES = re.compile(r"\{% macro (\w+)\([^\n]*\n?\s*\{# types: (.*?)#\}", re.DOTALL)
_COMPARISONS = {"eq": "==", "ne": "!=", "gt": ">", "gteq": ">=", "lt": "<", "lteq": "<="}
_COMPARISONS |= {"in": "in", "notin": "not in"}


class Unchecked(Exception):
    def __init__(self, node: nodes.Node, what: str) -> None:
        super().__init__(f"{node.lineno}: error: {what}")


def module_name(template: str) -> str:
    return re.sub(r"\W", "_", template.removesuffix(".html"))


def _name(name: str) -> str:
    return f"{name}_" if iskeyword(name) else name


def _arguments(call: nodes.Call | nodes.Filter) -> Iterator[str]:
    yield from map(_value, call.args)
    if call.dyn_args:
        yield f"*{_value(call.dyn_args)}"
    yield from (f"{_name(str(word.key))}={_value(word.value)}" for word in call.kwargs)
    if call.dyn_kwargs:
        yield f"**{_value(call.dyn_kwargs)}"


def _listed(values: Iterable[nodes.Node]) -> str:
    return "".join(f"{_value(value)}, " for value in values)


def _value(node: nodes.Node | None) -> str:  # noqa: C901 - one case a kind of expression
    match node:
        case None | nodes.TemplateData():
            return '""'
        case nodes.Const():
            return repr(node.value)
        case nodes.Name():
            return _name(node.name)
        case nodes.Getattr():
            return f"{_value(node.node)}.{node.attr}"
        case nodes.Getitem():
            return f"{_value(node.node)}[{_value(node.arg)}]"
        case nodes.Slice():
            return ":".join(
                _value(end) if end else "" for end in (node.start, node.stop, node.step)
            )
        case nodes.Tuple():
            return f"({_listed(node.items)})"
        case nodes.List():
            return f"[{_listed(node.items)}]"
        case nodes.Dict():
            return f"{{{', '.join(f'{_value(p.key)}: {_value(p.value)}' for p in node.items)}}}"
        case nodes.Call():
            return f"{_value(node.node)}({', '.join(_arguments(node))})"
        case nodes.Filter():
            owner = "_widgets" if node.name in widgets.FILTERS else "_filters"
            return f"{owner}.{node.name}({', '.join([_value(node.node), *_arguments(node)])})"
        case nodes.Test(name="none"):
            return f"({_value(node.node)} is None)"
        case nodes.Concat():
            return f"_show({_listed(node.nodes)})"
        case nodes.CondExpr():
            return f"({_value(node.expr1)} if {_value(node.test)} else {_value(node.expr2)})"
        case nodes.Compare():
            rest = "".join(f" {_COMPARISONS[one.op]} {_value(one.expr)}" for one in node.ops)
            return f"({_value(node.expr)}{rest})"
        case nodes.BinExpr():
            return f"({_value(node.left)} {node.operator} {_value(node.right)})"
        case nodes.UnaryExpr():
            return f"({node.operator} {_value(node.node)})"
    raise Unchecked(node, "This expression cannot be checked. Work it out in the view.")


def indented(line: int, head: str, body: Iterable[tuple[int, str]]) -> Lines:
    yield line, f"{head}:"
    yield line, "    pass"
    yield from ((number, f"    {text}") for number, text in body)


class Translator:
    def __init__(self, source: str) -> None:
        self._types = dict(_TYPES.findall(source))

    def block(self, body: Iterable[nodes.Node]) -> Lines:
        for node in body:
            yield from self._statement(node)

    def _statement(self, node: nodes.Node) -> Lines:
        line = node.lineno
        match node:
            case nodes.Output():
                shown = (part for part in node.nodes if not isinstance(part, nodes.TemplateData))
                yield from ((part.lineno, f"_show({_value(part)})") for part in shown)
            case nodes.If():
                for word, one in (("if", node), *(("elif", other) for other in node.elif_)):
                    yield from indented(
                        one.lineno, f"{word} {_value(one.test)}", self.block(one.body)
                    )
                yield from indented(line, "else", self.block(node.else_))
            case nodes.For():
                test = _value(node.test) if node.test else "True"
                body = indented(line, f"if {test}", self.block(node.body))
                yield from indented(line, f"for {_value(node.target)} in {_value(node.iter)}", body)
                yield from self.block(node.else_)
            case nodes.Assign():
                yield line, f"{_value(node.target)} = {_value(node.node)}"
            case nodes.AssignBlock():
                yield from self.block(node.body)
                yield line, f"{_value(node.target)} = Markup()"
            case nodes.CallBlock():
                yield line, _value(node.call)
                yield from ((line, f"{_value(given)} = caller()") for given in node.args)
                yield from self.block(node.body)
            case nodes.Macro():
                body = iter([*self.block(node.body), (line, "return Markup()")])
                yield from indented(
                    line, f"def {node.name}({self._parameters(node)}) -> Markup", body
                )
            case nodes.Import(template=nodes.Const(value=name)):
                yield line, f"import {PACKAGE}.{module_name(name)} as {node.target}"
            case nodes.FromImport(template=nodes.Const(value=name)):
                names = (one if isinstance(one, str) else " as ".join(one) for one in node.names)
                yield line, f"from {PACKAGE}.{module_name(name)} import {', '.join(names)}"
            case _:
                raise Unchecked(node, f"{type(node).__name__} cannot be checked. Use a view.")

    def _parameters(self, macro: nodes.Macro) -> str:
        written = re.sub(r"\bclass:", "class_:", self._types.get(macro.name, ""))
        [function] = ast.parse(f"def _({written}): ...").body
        assert isinstance(function, ast.FunctionDef)
        types = {
            one.arg: ast.unparse(one.annotation) for one in function.args.args if one.annotation
        }
        defaults = [None] * (len(macro.args) - len(macro.defaults)) + macro.defaults
        parameters = []
        for given, default in zip(macro.args, defaults, strict=True):
            name = _name(given.name)
            if name not in types and isinstance(default, nodes.Const) and default.value is not None:
                types[name] = type(default.value).__name__
            if name not in types:
                raise Unchecked(macro, f"Begin {macro.name} with {{# types: {given.name}: … #}}.")
            parameters.append(
                f"{name}: {types[name]}" + (f" = {_value(default)}" if default else "")
            )
        if any(used.name == "kwargs" for used in macro.find_all(nodes.Name)):
            parameters.append("**kwargs: Any")
        return ", ".join(parameters)
