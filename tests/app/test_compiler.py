from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup, escape

from app.ui.compiler import html


@given(st.text("<>&\"' a;#") | st.integers() | st.none() | st.text("<b>").map(Markup))
def test_a_value_is_escaped_as_jinja_would(value):
    assert html(value) == escape(value)
