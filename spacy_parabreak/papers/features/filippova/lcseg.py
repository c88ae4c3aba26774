"""Whether a new topic starts at a sentence."""

from ....features.base import Columns, FeatureGroup
from ....sentences import Sentences
from ...topics import LCseg
from ..columns import flags
from ..terms import content_terms


class TopicStart(FeatureGroup):
    """LCseg's boundaries. The first sentence has none: its flag would give its class away."""

    def extract(self, sentences: Sentences) -> Columns:
        starts = LCseg().segment(content_terms(sentences))
        return {"lcseg": flags([False, *starts[1:].tolist()])}
