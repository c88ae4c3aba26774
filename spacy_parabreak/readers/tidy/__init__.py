"""Remove hesitations and stutters from speech, and mend the marks and capitals around them."""

import re
import warnings
from collections.abc import Iterable
from dataclasses import replace

from ...languages import LanguageData
from ...languages.detection import checked_language_code, detect_language
from ...text.edits import Edit, EditedText, edited, in_prose
from ...text.source import Source
from ...text.words import WORD
from ..cleanup import report_count
from .hesitations import hesitations
from .stutters import stutters
from .tables import Cut, SpeechTable

_FIRST_WORD = re.compile(r"[\"“„«‘'(¿¡ ]{0,3}(\w+)")


def tidied(source: Source, lang: str | None = None) -> Source:
    lang = checked_language_code(lang) if lang else detect_language(source.text, source.lang)
    language = LanguageData.load(lang)
    if "tidy" not in language.tables:
        warnings.warn(f"tidy has no table for {lang!r}, so it removed no words.", stacklevel=1)
        return source
    table, result = language.view(SpeechTable), source
    # In "I, uh, I think", the stutter shows only once the hesitation has gone.
    for find in (hesitations, stutters):
        result = _without(result, find(result.text, table))
    n_words = [len(WORD.findall(each.text.replace("-", " "))) for each in (source, result)]
    report_count(source, "tidy removed", n_words[0] - n_words[1])
    return result


def _without(source: Source, cuts: Iterable[Cut]) -> Source:
    text = source.text
    joined: list[Cut] = []
    for cut in cuts:
        if not any(in_prose(source, [(cut.start, cut.end, "")])):
            continue
        if joined and cut.start <= joined[-1].end:
            joined[-1] = joined[-1]._replace(end=max(cut.end, joined[-1].end))
        else:
            joined.append(cut)
    capitals: list[Edit] = []
    for cut in joined:
        word = _FIRST_WORD.match(text, cut.end) if cut.passes_capital else None
        if word and word[1].islower() and len(capital := word[1][0].upper()) == 1:
            capitals.append((word.start(1), word.start(1) + 1, capital))
    cased = replace(source, text=EditedText(text, capitals).text)
    return edited(cased, [(cut.start, cut.end, "") for cut in joined])
