"""Whether a discourse cue stands at the start, in the middle or at the end of a sentence."""

from ....features.base import Columns, FeatureGroup
from ....features.token_table import TokenTable
from ....sentences import Sentences
from ..columns import flags
from ..connectives import Connectives


class Cues(FeatureGroup):
    """Every occurrence counts, whatever the word's function."""

    def extract(self, sentences: Sentences) -> Columns:
        connectives = sentences.language.view(Connectives)
        at_start, in_middle, at_end = [], [], []
        for words in sentences.view(TokenTable).words("LOWER"):
            edges = {
                (start == 0, start + len(cue.words) == len(words))
                for start, cue in connectives.find(words)
            }
            at_start.append(any(first for first, _ in edges))
            in_middle.append((False, False) in edges)
            at_end.append(any(last for _, last in edges))
        return {"cue_s": flags(at_start), "cue_m": flags(in_middle), "cue_e": flags(at_end)}
