"""What programs may rely on."""

import inspect
import pickle
import pydoc

import public
from helpers import DATA, run_python

import garden_golf as gg


def public_names():
    names = set(gg.__all__)
    for name in gg.__all__:
        value = getattr(gg, name)
        members = [value] if inspect.isfunction(value) else []
        if inspect.isclass(value) and not issubclass(value, Exception):
            shown = [m for m in (*vars(value), *value.__annotations__) if m[0] != "_"]
            names |= {f"{name}.{member}" for member in shown}
            members = [m for m in (getattr(value, each, None) for each in shown) if callable(m)]
        for member in members:
            names |= {f"{member.__qualname__}({p})" for p in inspect.signature(member).parameters}
    return sorted(names)


def test_the_public_surface_is_the_one_on_record():
    assert public_names() == sorted((DATA / "public-names.txt").read_text().split())


def test_the_arguments_and_flags_are_the_ones_on_record():
    """`python tests/public.py` writes the record."""
    assert public.listing() == (DATA / "public-calls.txt").read_text().splitlines()


def test_public_names_show_under_the_package():
    things = [thing for name in gg.__all__ if callable(thing := getattr(gg, name))]
    assert {thing.__module__ for thing in things} == {"garden_golf"}
    assert "garden_golf._" not in pydoc.render_doc(gg, renderer=pydoc.plaintext)
    assert b"garden_golf._" not in pickle.dumps([gg.deal(1).view, gg.load_course(1), gg.solve])


def test_the_library_loads_no_front_end():
    code = "import sys, garden_golf; print(*{'click', 'rich', 'textual'} & set(sys.modules))"
    result = run_python(code)
    assert (result.returncode, result.stdout.strip()) == (0, "")
