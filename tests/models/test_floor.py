"""A floor under each shipped model, on the project's own texts, so that wrong weights cannot land.

Breaks at random would score an F1 of about 30 here, and marks at random under 10.
"""

from functools import cache
from pathlib import Path

import pytest

from spacy_parabreak import ParabreakError, segment, split
from spacy_parabreak.corpus.convert import convert_files
from spacy_parabreak.corpus.documents import Document
from spacy_parabreak.languages import LanguageData
from spacy_parabreak.scoring.words.network import SENTENCE
from spacy_parabreak.text.matches import Matches
from spacy_parabreak.text.words import bare
from spacy_parabreak.training.words.labels import strip_punctuation

ASSETS = Path(__file__).parents[2] / "assets"
SPANISH = [
    (
        "—¿Dónde estuviste toda la noche? —preguntó ella. La lámpara seguía encendida.",
        "—En el molino —dijo Tomás. Dejó el abrigo sobre la silla. Tenía las botas mojadas.",
        "A la mañana siguiente salieron juntos hacia el pueblo. El camino estaba lleno de barro. "
        "Tardaron casi dos horas en llegar.",
    ),
    (
        "El faro se encendió por primera vez en 1887. Lo cuidaba una familia que vivía al pie de "
        "la torre. Cada noche subían el aceite por una escalera de piedra.",
        "Por otra parte, el ayuntamiento quiere reparar el puerto. Las lluvias del invierno se "
        "llevaron un muelle entero. Las obras costarán medio millón.",
    ),
    (
        "El pan de masa madre necesita tiempo. La harina y el agua reposan en un lugar cálido. "
        "Al cabo de una semana, la mezcla ya puede levantar una hogaza.",
        "En cuanto al horno, conviene calentarlo con una hora de antelación. Debe estar muy "
        "caliente. De lo contrario, la corteza sale pálida.",
        "Por último, hay que dejar que el pan se enfríe. Si se corta antes, la miga se apelmaza.",
    ),
]


@cache
def documents(lang):
    if lang == "es":
        return [Document("", each) for each in SPANISH]
    files = [each for each in (ASSETS / f"{lang}-sample").iterdir() if each.suffix != ".yml"]
    return convert_files(sorted(files), on_error=pytest.fail)


def paragraph_f1(lang, model, told_lang=None):
    """With the true number of paragraphs given, which so little text cannot show."""
    parts = []
    for each in documents(lang):
        count = len(each.paragraphs)
        found = segment(each.text, told_lang or lang, model=model, n_paragraphs=count)
        parts.append(Matches.of_offsets({p.start_char for p in found[1:]}, {*each.starts[1:]}))
    return 100 * Matches.total(parts).f1


def sentence_f1(lang, model):
    def starts(document):
        labels = strip_punctuation(document, LanguageData.load(lang)).labels
        return set(labels[1:, SENTENCE].nonzero()[0].tolist())

    parts = []
    for each in documents(lang):
        found = split(bare(each.text), lang, model=model, punctuate=True)
        parts.append(Matches.of_offsets(starts(Document("", tuple(found))), starts(each)))
    return 100 * Matches.total(parts).f1


@pytest.mark.parametrize(
    ("lang", "model", "paragraphs", "sentences"),
    [
        ("en", "fast", 62, 52),
        ("de", "fast", 42, 76),
        ("es", "fast", 35, 52),
        ("en", "accurate", 66, 67),
        ("de", "accurate", 50, 84),
        ("es", "accurate", 65, 80),
    ],
)
def test_a_model_keeps_its_floor(lang, model, paragraphs, sentences):
    assert paragraph_f1(lang, model) >= paragraphs
    assert sentence_f1(lang, model) >= sentences


@pytest.mark.filterwarnings("ignore:There are no paragraph weights")
def test_the_neutral_model_keeps_its_floor():
    assert paragraph_f1("en", "fast", "xx") >= 43


def test_best_keeps_its_floor():
    try:
        found = paragraph_f1("en", "best")
    except ParabreakError as error:
        if "must be downloaded" not in str(error):
            raise
        pytest.skip(str(error))
    assert found >= 70
