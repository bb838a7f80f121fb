"""The manual is true: its examples run, its reference is whole, and its links lead somewhere."""

import doctest
import re
from collections import defaultdict

import pytest
from helpers import DATA, ROOT, run

import garden_golf as gg


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", ["README.md", "docs/library.md", "docs/lab.md"])
def test_the_examples_in_the_docs(page):
    text = read(page).replace("```", "")
    outcome = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    )
    assert outcome.attempted > 0
    assert outcome.failed == 0


def test_the_text_game_plays_nine_holes(capsys):
    program = re.search(r"## A whole game\n.*?```python\n(.*?)```", read("docs/library.md"), re.S)
    first_words = iter(["u", "x", "d", "u", "h"])

    def type_a_word(prompt):
        return next(first_words, None) or re.search(r"\('(\w+)'", prompt)[1]

    exec(program[1], {"input": type_a_word})
    no_undo, no_move, hint, *holes, total = capsys.readouterr().out.splitlines()
    course = gg.load_course(1)
    assert "nothing to undo" in no_undo
    assert "not a move" in no_move
    assert hint == str(gg.advise(course.holes[0].position))
    found = [re.fullmatch(r"(.+): score (.+), par (.+), stars [123]", line) for line in holes]
    assert [each[1] for each in found] == [hole.name for hole in course.holes]
    assert total == f"{sum(int(each[2]) - int(each[3]) for each in found):+} against par"


def test_the_hint_that_is_quoted():
    assert f"```\n{run('advise', '--deal', 2).stdout}```" in read("docs/coach.md")


def test_the_survey_file_that_is_quoted(tmp_path):
    gg.survey([1, 2], out=tmp_path / "out.csv")
    assert f"```\n{(tmp_path / 'out.csv').read_text()}```" in read("docs/lab.md")


def prose(path):
    return re.sub(r"```.*?```", "", path.read_text(encoding="utf-8"), flags=re.S)


def anchors(path):
    headings = re.findall(r"^#+ (.*)", prose(path), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    pages = sorted((ROOT / "docs").glob("*.md"))
    broken = []
    for page in (ROOT / "README.md", ROOT / "CHANGELOG.md", *pages):
        for link in re.findall(r"\]\((?!https://)(.*?)\)", prose(page)):
            name, _, anchor = link.partition("#")
            target = page.parent / (name or page.name)
            if not target.is_file() or (anchor and anchor not in anchors(target)):
                broken.append((page.name, link))
    assert broken == []
    listed = re.findall(r"^\| \[.*?\]\(docs/(.*?)\)", read("README.md"), re.M)
    assert sorted(listed) == sorted(page.name for page in pages)


def reference_words():
    """For each name that heads a row of the reference, the words of code in its rows."""
    words = defaultdict(set)
    tables = read("docs/reference.md").partition("\n## ")[2]
    for heading, rest in re.findall(r"^\| (`.*?) \|(.*)", tables, re.M):
        code = " ".join(re.findall(r"`(.*?)`", heading + rest))
        for name in re.findall(r"(?:^|, )`(\w+)", heading):
            words[name] |= set(re.findall(r"\w+", code))
    return words


def test_the_reference_has_every_public_name_member_and_argument():
    words = reference_words()
    assert set(words) == set(gg.__all__)
    missing = []
    for entry in (DATA / "public-names.txt").read_text().split():
        name, *parts = re.findall(r"\w+", entry)
        if not set(parts) - {"self"} <= words[name]:
            missing.append(entry)
    assert missing == []
