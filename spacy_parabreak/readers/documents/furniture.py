"""The parts of a web page that its markup or their links show to be no part of the article."""

# ruff: noqa: SIM905

import re
from collections import Counter
from collections.abc import Iterator

from .counts import FEWEST_WORDS, Counts
from .pieces import one_line
from .tree import HEADINGS, Element, names_of

_ROLES = frozenset(
    "navigation banner contentinfo complementary search dialog alertdialog menu menubar toolbar "
    "doc-toc".split()
)
_NAMES = re.compile(
    r"\b(?:(?:top|main|sub|site)?(?:nav|menu)(?:bar|box|igation)?|breadcrumbs?|sidebar|footer"
    r"|masthead|toolbar|share|sharing|social|related\w*|recommend\w*|newsletter|subscri\w+|signup"
    r"|promo|sponsor\w*|ads?|advert\w*|cookies?|consent|popup|modal|pagination|pager|tags|toc"
    r"|skip|noprint|carousel|gallery|slideshow)\b"
)
_COMMENTS = re.compile(r"\b(?:comment(?:s|list)?|disqus|replies)\b")
_BOXES = ("div", "section", "aside", "header", "footer", "nav", "form", "ul", "ol", "article")
_LONGEST_TEASER = 90


def comments(page: Element, counts: Counts) -> Iterator[Element]:
    """They may well be longer than the article, but do not hold its title or all of its text."""
    titles = [each for each in page.iter("h1") if counts.all[each]][:3]
    around_titles = {above for title in titles for above in title.iterancestors()}
    for box in page.iter(*_BOXES):
        leaves_text = counts.running[page] - counts.running[box] > 3 * FEWEST_WORDS
        if leaves_text and box not in around_titles and _is_named(box, _COMMENTS):
            yield box


def furniture(page: Element, counts: Counts) -> Iterator[Element]:
    """Not what holds much of the text, since a main column may be named "with-sidebar"."""
    for box in page.iter(*_BOXES):
        names = names_of(box)
        most = 0.9 if box.tag in ("nav", "footer", "aside") else 0.4
        if counts.running[box] > most * counts.running[page]:
            continue
        if box.tag == "nav" or _ROLES.intersection(names) or _is_named(box, _NAMES):
            yield box
        elif box.tag in ("aside", "footer", "form") and "note" not in "".join(names):
            around = {each.tag for each in box.iterancestors()}
            is_in_text = around & {"blockquote", "figure"} or (
                around & {"article", "section"} and box.tag == "aside" and not counts.links[box]
            )
            if not is_in_text and (box.tag != "form" or counts.unlinked(box) < _LONGEST_TEASER):
                yield box


def teasers(page: Element, counts: Counts) -> list[Element]:
    """Small boxes in a row, each under a heading that leads to another page."""
    boxes: dict[Element, Element] = {}
    for heading in page.iter(*HEADINGS - {"h1"}):
        links = [*heading.iter("a"), *heading.iterancestors("a")][:1]
        leads_away = links and not links[0].get("href", "#").startswith("#")
        if leads_away and counts.all[links[0]] >= 0.8 * counts.all[heading]:
            small = [x for x in heading.iterancestors() if counts.all[x] <= _LONGEST_TEASER]
            boxes |= {box: box.getparent() for box in small[-1:]}
    sizes = Counter(boxes.values())
    found = [box for box, row in boxes.items() if sizes[row] >= 3]
    n_left = counts.running[page] - sum(counts.running[box] for box in found)
    return found if n_left > 5 * FEWEST_WORDS else []


def menus(parent: Element, counts: Counts) -> Iterator[Element]:
    """Boxes of links. A list among paragraphs or under a heading is the author's own."""
    has_text = any(each.tag in HEADINGS or each.tag == "p" for each in parent)
    for child in parent:
        if child.tag in ("p", "pre", "blockquote", "li", "dl") or child.find("*/tr/th") is not None:
            continue
        if child.tag not in _BOXES or not counts.is_links(child):
            yield from menus(child, counts)
        elif child.tag == "section" and len(child) and child[0].tag in HEADINGS:
            continue
        elif not has_text or (child.tag not in ("ul", "ol") and counts.links[child] > 2):
            yield child


def controls(article: Element, counts: Counts) -> list[Element]:
    """Lists of links that recur word for word, as under each figure or reference."""
    lists = {
        each: one_line("".join(each.itertext()))
        for each in article.iter("ul")
        if counts.is_links(each) and counts.all[each] < FEWEST_WORDS
    }
    n_seen = Counter(lists.values())
    return [each for each, text in lists.items() if n_seen[text] > 2]


def _is_named(box: Element, pattern: re.Pattern[str]) -> bool:
    # Documents make a section's id from its heading, such as "related-work".
    is_section = box.tag == "section" or "section" in names_of(box)
    is_titled = is_section and any(each.tag in HEADINGS for each in box[:2])
    names = f"{box.get('class', '')} {box.get('id', '')}"
    if is_titled and not box.findall(".//form") and box.get("id") != "comments":
        names = box.get("class", "")
    is_named = pattern.search(re.sub(r"(?<=[a-z])(?=[A-Z])|[_\d]", "-", names).lower())
    return bool(is_named) and next(box.iterancestors("pre", "code"), None) is None
