"""The best model's scorer: a head on what a masked language model makes of a mask at each gap."""

from .model import Masks

__all__ = ["Masks"]
