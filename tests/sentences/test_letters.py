from itertools import pairwise

import pytest

from spacy_parabreak.languages import LanguageData
from spacy_parabreak.languages.letters import is_greeting, is_postscript, is_sign_off
from spacy_parabreak.sentences.letters import letter_breaks

LETTERS = [
    "en Hi Maria, |Thanks for it. I read it. |Best wishes, Anna |P.S. It went out today.",
    "en Dear Mr. J. Hale, |I write about the roof. |Yours sincerely, Ann Reed Clerk to the Board",
    "en Dear Sir or Madam: |Your bill is wrong. |Regards, Tom |PS: Call me. |P.P.S. Soon.",
    "en Hi Tom, |Thanks, that helps. See you at ten. |Cheers, Bo",
    "en Hello all, |The hall is shut on Friday.",
    "en The parcel left today. |Kind regards, Priya Nair, Sales, +44 20 7946 0000",
    "de Sehr geehrte Frau Dr. Roth, |vielen Dank. Es passt. |Mit freundlichen Grüßen Jan Berg",
    "de Liebe Anna, lieber Tom, |wir kommen gern. |Viele Grüße, Eva |PS: Wir bringen Wein mit.",
    "fr Madame, Monsieur, |Je vous écris. |Veuillez agréer, Madame, mes salutations. Luc Roux",
    "fr Bonjour Claire, |Merci pour tout. |Bien à toi, Luc |P.-S. : Il pleut.",
    "es Estimada señora Gil: |Le escribo por la casa. |Un cordial saludo, Ana |P.D. Llueve.",
    "es Hola, Marta: |Gracias por todo. |Besos, Luis",
    # These are no letters.
    "en Hello everyone, and welcome to the show. We begin. Thanks, Tom. That was all.",
    "en Good morning, everybody. We begin at once. Thank you.",
    "en Hi everyone, I am Tom. I bake bread.",
    "en She taught at P.S. 41 for years. Best wishes were sent by all.",
    "en It rained. Love, Tom thought, was like that.",
    "de Liebe Kolleginnen und Kollegen! Wir beginnen. Der Antrag liegt vor.",
    "fr Monsieur le Président, nous votons demain. Je vous remercie.",
    "fi Hei Anna, Kiitos kirjeestä.",
]


@pytest.mark.parametrize("case", LETTERS)
def test_the_set_phrases_of_a_letter_stand_alone(case):
    lang, marked = case.split(" ", 1)
    text = marked.replace("|", "")
    edges = [0, *letter_breaks(text, LanguageData.load(lang)), len(text)]
    assert "|".join(text[start:end] for start, end in pairwise(edges)) == marked


def test_whole_lines_are_known_in_any_language():
    assert is_greeting("Dear Dr. Hale,") and is_greeting("Hallo zusammen")
    assert is_sign_off("Best,") and is_sign_off("Mit freundlichen Grüßen")
    assert is_postscript("P.S. It rained.")
    assert not (is_greeting("Dear me, it rained,") or is_sign_off("Best of all,"))
