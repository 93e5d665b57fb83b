"""Jinja's own runtime is the twin that our compiled templates must agree with."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jinja2 import FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape
from monkey import HOSTILE, NAMES, Monkey, tour
from phone import Phone

from app.ui import compiler, filters, templates, widgets
from app.ui.view import View


@pytest.fixture(scope="module")
def jinja():
    twin = compiler.PARSER.overlay(
        loader=FileSystemLoader(templates.APP), autoescape=True, undefined=StrictUndefined
    )
    twin.globals = twin.globals | {name: getattr(widgets, name) for name in widgets.GLOBALS}
    twin.filters = twin.filters | {name: getattr(widgets, name) for name in widgets.FILTERS}
    twin.filters["truncate"] = filters.truncate
    twin.globals["ui"] = twin.get_template(compiler.MACROS).module
    return twin


def unindented(text):
    return re.sub(r"\n\s+", "\n", text)


@given(st.text("<>&\"' a;#") | st.integers() | st.none() | st.text("<b>").map(Markup))
def test_a_value_is_escaped_as_jinja_would(value):
    assert filters.html(value) == escape(value)


def test_a_long_text_is_cut_between_words():
    assert filters.truncate("A dented tin", 12) == "A dented tin"
    assert filters.truncate("A dented tin of beans", 12) == "A dented…"


@pytest.mark.parametrize(
    "source",
    [
        "{% set n = 1 %}{% for n in (2, 3) %}{{ n }}{% endfor %}{{ n }}",
        "{% set n = 1 %}{% for m in (2, 3) %}{% set n = m %}{{ n }}{% endfor %}{{ n }}",
        "{% for a in 'xy' %}{% for b in 'pqr' %}{{ loop.index }}{% endfor %}"
        "{{ loop.last }}{% endfor %}",
        "{% for n in (1, 2, 3) if n != 1 %}{{ loop.index0 }}{{ loop.first }}{% endfor %}",
        "{% for n in (1, 2) if n > 2 %}{{ n }}{% else %}none{% endfor %}",
        "{% set tag = '<' %}{{ tag ~ icon('lock') }}{{ (tag ~ 1)|length }}{{ [tag, 2]|join('&') }}",
        "{% set tag = '<' %}{% set made %}<b>{{ tag }}</b>{% endset %}{{ [made, tag]|join(tag) }}",
        "{% macro box(class='a') %}<p class={{ class }}>{{ caller() }}</p>{% endmacro %}"
        "{% call box(class='<') %}{% call box() %}{{ 1 if false }}{% endcall %}{% endcall %}",
    ],
)
def test_scopes_loops_and_escaping_are_jinjas(jinja, source):
    module = {}
    lines = compiler.Compiler(source, templates.module_of).module("sample.html", View, ())
    exec("\n".join(text for _, text in lines), module)
    assert module["draw"](None) == jinja.from_string(source).render()


def test_every_view_in_random_play_is_drawn_as_jinja_draws_it(jinja, monkeypatch):
    ours, wrong, seen = View.__html__, [], set()

    def compared(view):
        drawn = ours(view)
        theirs = jinja.get_template(view.template).render(vars(view), view=view)
        seen.add(view.template)
        if unindented(drawn) != unindented(theirs):
            wrong.append(view.template)
        return drawn

    monkeypatch.setattr(View, "__html__", compared)
    for door in ("/skirmish", "/scavenging"):
        list(tour(Monkey(Phone(seed=3, address=door), 3, NAMES + HOSTILE).play(100), 40))
    assert not wrong
    assert len(seen) > 40
