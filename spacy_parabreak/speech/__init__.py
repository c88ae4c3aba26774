"""What speech needs: sentences for text without punctuation, and pauses as evidence."""

from .model import WordModel
from .pauses import pause_log_odds
from .proposals import Proposal, propose_sentences

__all__ = ["Proposal", "WordModel", "pause_log_odds", "propose_sentences"]
