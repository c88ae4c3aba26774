"""Find a web page's article: the element that holds most of its running text.

Words that are dropped by mistake cannot be had back, so each step leaves a doubtful part in.
"""

from collections.abc import Iterator

from .counts import FEWEST_WORDS, Counts
from .furniture import comments, controls, furniture, menus, teasers
from .tree import HEADINGS, Element, drop, names_of

_PARTS_OF_TEXT = HEADINGS | {"p", "pre", "blockquote", "ul", "ol", "dl", "figure"}
_MOST = 0.7
"""The share of the running text from which an element is taken for the article."""
_FEWEST_LINKS = 5
"""Around the article of a site. A page with fewer is a document, and all of it is read."""


def keep_article(page: Element) -> None:
    """Empties every element that is no part of the article."""
    whole = counts = Counts(page)
    for find in (comments, furniture, teasers):
        if found := list(find(page, counts)):
            drop(found)
            counts = Counts(page)
    article = _titled_article(page, counts)
    while (inner := _main_child(article, counts)) is not None:
        article = inner
    is_marked = any(map(_is_marked, [article, *article.iterancestors()]))
    if is_marked or whole.links[page] - counts.links[article] >= _FEWEST_LINKS:
        drop(list(_around(article, page, counts)))
    if counts.running[article]:
        drop([*menus(page, counts), *controls(page, counts)])


def _titled_article(page: Element, counts: Counts) -> Element:
    """The one `<article>` that has the page's title, even if more text stands around it."""
    titled = {
        article
        for title in page.iter("h1")
        for article in list(title.iterancestors("article"))[-1:]
        if counts.running[article] >= max(0.15 * counts.running[page], 5 * FEWEST_WORDS)
    }
    if len(titled) != 1:
        mains = [each for each in page.iter("main") if counts.unlinked(each)]
        return mains[0] if len(mains) == 1 and not counts.running[page] else page
    (article,) = titled
    has_more = any(
        each.tag == "article" and counts.running[each] for each in article.itersiblings()
    )
    return page if has_more else article


def _is_marked(element: Element) -> bool:
    is_body = element.get("itemprop") == "articleBody" or element.get("role") == "main"
    return is_body or element.tag in ("main", "article")


def _main_child(parent: Element, counts: Counts) -> Element | None:
    child = max(parent, key=counts.running.__getitem__, default=None)
    if child is None or not counts.running[child] or child.tag in _PARTS_OF_TEXT:
        return None
    share = counts.running[child] / counts.running[parent]
    others = [each for each in parent if each is not child and counts.running[each]]
    # One long section does not make the others furniture.
    has_its_like = any(
        (each.tag, each.get("class")) == (child.tag, child.get("class"))
        and (child.get("class") or child.tag != "div" or not child.get("id"))
        for each in others
    )
    if _is_marked(child) and not has_its_like and share >= 0.5:
        return child
    has_own_text = counts.running[parent] > sum(counts.running[each] for each in parent) or any(
        each.tag in _PARTS_OF_TEXT - {"ul", "ol"} for each in others
    )
    # The text may also be a poem, a list or a table, whose lines are too short to count.
    has_most_words = counts.unlinked(child) >= 0.5 * counts.unlinked(parent)
    is_data = child.tag == "table" and child.find(".//p") is None and child.find(".//br") is None
    is_inside = has_its_like or has_own_text or is_data or parent.tag == "article"
    return child if share >= _MOST and has_most_words and not is_inside else None


def _around(article: Element, page: Element, counts: Counts) -> Iterator[Element]:
    """What lies outside the article, but for its title, its lead and its notes."""
    order = list(page.iter())
    place = first = order.index(article)
    titles = [each for each in order[:place] if each.tag == "h1" and counts.all[each]]
    if titles and not any(counts.all[each] for each in article.iter("h1")):
        first = order.index(titles[-1])
    above_article = set(article.iterancestors())
    lead = [
        each
        for each in order[first:place]
        if each.tag in ("h1", "h2", "p")
        or counts.running[each] > sum(counts.running[child] for child in each)
        if each not in above_article
    ]
    notes = [each for each in order[place:] if "footnote" in " ".join(names_of(each))]
    kept = {article, *notes, *(each for each in lead if not counts.is_links(each))}
    path = {above for each in kept for above in each.iterancestors()}
    open_elements = [] if page in kept else [page]
    while open_elements:
        element = open_elements.pop()
        element.text = None
        for child in element:
            child.tail = None
            if child not in kept:
                if child in path:
                    open_elements.append(child)
                else:
                    yield child
