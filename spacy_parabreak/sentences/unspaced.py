"""Sentence ends in Chinese and Japanese, where neither a space nor a capital follows."""

import re
from collections.abc import Iterator

from .ending_pattern import EMOJI, NOTES
from .marks import SUPERSCRIPTS, UNSPACED_STOPS

_SIGN = re.compile(f"[{UNSPACED_STOPS}「」\u3041-\u30ff\u3400-\u9fff]")
_COMMONEST = UNSPACED_STOPS + "、，．」の的"
_STOPS = frozenset(UNSPACED_STOPS + "!?．")
_CLOSING_QUOTES = "」』”’〟"
_OPENING_QUOTES = tuple("「『“‘〝")
_TRAILING = (
    rf"[{UNSPACED_STOPS}!?．.…‥{_CLOSING_QUOTES})\]）】〉》〕{SUPERSCRIPTS}]|\s?(?:{'|'.join(NOTES)})"
    rf"|{EMOJI}|(?<=\])\([!-'*-~]{{1,400}}\)|[*_]{{1,3}}(?=\s)|[—―]+(?=[{_CLOSING_QUOTES}])"
)
_ENDING = re.compile(
    rf"[{UNSPACED_STOPS}!?．…‥」』”—―）、：:《〈]"
    r"(?:(?P<sure>(?<=。)(?=[“「]?\w)|(?<=[。！？])”?(?=“?[\u4e00-\u9fff]))"
    r"|(?<=[《〈])[^《》〈〉]{0,60}[》〉]"  # A title is passed over whole.
    rf"|(?<=[、：:])(?=\s?[「『“])"
    rf"|(?<![、：:《〈])(?:(?<=[—―])[—―]*)?(?:{_TRAILING})*)"
)
_NEXT = re.compile(r"(\s*)(?=[^\w、，,。；;：:]{0,12}\w)")
# Japanese goes on after a quotation with a particle.
_PARTICLE = re.compile("[とっのをにはがもでやへ]|など|なんて|から|まで|より|だ[とっ。]")
_HIRAGANA = re.compile("[\u3041-\u309f]")
_SPOKEN_KANA = re.compile("[\u3041-\u309fァィゥェォッ]")
_SPEECH = re.compile("[^」』”。！？…ッ、，]*(?:[。！？…ッ、，]|(?<=[\u3041-\u309f])[」』”]|」と、)")
_QUOTE_REACH = 400
_TURN = re.compile(
    r"「(?:(?<=[。」\s].)|(?<=^.))[^「」]{0,400}[\u3041-\u309f。！？…]」(?![とっのをにはがもでやへ、（])"
)
# Particles and marks that close a spoken sentence, and seldom a quoted written one.
_SPOKEN_END = re.compile("」と(?:(?<=[よねわぞかの？！…]..)|(?<=[よねわぞかの？！…]。..))")
_TURNS_OF_DIALOGUE = 2


def unspaced_starts(text: str) -> Iterator[int]:
    if text.isascii() or not any(map(text.__contains__, _COMMONEST)):
        return
    # Japanese stories give speech its own paragraph, even in the middle of a sentence.
    n_turns = len(_TURN.findall(text)) + len(_SPOKEN_END.findall(text)) if "」" in text else 0
    is_dialogue = n_turns >= _TURNS_OF_DIALOGUE
    skipped = () if is_dialogue else ("）", "、")
    last = counted = n_straight_quotes = 0
    for match in _ENDING.finditer(text):
        mark, end = match.span()
        if match.lastgroup and mark > last:
            yield (last := end)
            continue
        ending = match[0]
        if text.startswith('"', end):
            n_straight_quotes += text.count('"', counted, end)
            counted = end
            end += n_straight_quotes % 2
        if (
            mark <= last
            or ending in skipped
            or ending[0] in "《〈"
            or not (following := _NEXT.match(text, end))
        ):
            continue
        if ending == "。" or _ends(text, match, following.end(), is_dialogue):
            yield (last := following.end())


def _ends(text: str, match: re.Match[str], start: int, is_dialogue: bool) -> bool:
    ending, mark = match[0], match.start()
    if not _SIGN.search(text, max(mark - 2, 0), match.end()):
        return False
    if ending == "．" and text[mark - 1].isdigit():
        return False  # It is a decimal point, or numbers an item.
    if ending == "）":  # Thoughts stand in brackets, where other speech has quotes.
        opening = text.rfind("（", max(mark - _QUOTE_REACH, 0), mark)
        return opening > 0 and text[opening - 1] in "。、」―"
    opens_speech = text.startswith(_OPENING_QUOTES, start)
    if ending[0] in "、：:":
        return _is_speech(text, start)
    has_stop = not _STOPS.isdisjoint(ending)
    is_cut_off = ending[0] in "…‥—―"
    if ending[-1] not in _CLOSING_QUOTES + ")）】":
        if has_stop:
            return ending[-1] in "。｡．" or not text.startswith(("と", "って", "の", "を"), start)
        is_ellipsis = ending[0] == "…" and not _HIRAGANA.match(text, start)
        return opens_speech or is_ellipsis or (is_dialogue and is_cut_off and len(ending) > 1)
    # Japanese leaves out the stop before a closing quote, but a quoted term seldom ends in kana.
    is_speech = has_stop or is_cut_off or _SPOKEN_KANA.match(text, mark - 1) is not None
    if text.startswith(("と", "っ"), start):
        return is_dialogue and is_speech
    if _PARTICLE.match(text, start) and "。" not in ending:
        return is_dialogue and text[start] in "はもやなだ" and is_speech
    if has_stop or is_cut_off:
        return True
    if ending[0] not in "」』" or text[start] in "（(":
        return is_dialogue and is_speech
    if is_dialogue:
        return is_speech or opens_speech or start > match.end()
    opening = text.rfind("「", max(mark - _QUOTE_REACH, 0), mark)
    return is_speech and opening >= 0 and text[opening - 1 : opening] in "。」 \n"


def _is_speech(text: str, start: int) -> bool:
    """Whether the quotation that opens here is more than a term or a title."""
    return _SPEECH.match(text, start, start + _QUOTE_REACH) is not None
