"""What speech needs: sentences for text without punctuation, and pauses as evidence."""

from .model import WordModel, load_bundled
from .pauses import pause_log_odds
from .proposals import Proposal, propose_sentences

__all__ = ["Proposal", "WordModel", "load_bundled", "pause_log_odds", "propose_sentences"]
