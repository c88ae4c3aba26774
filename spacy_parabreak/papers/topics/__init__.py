"""Topic segmenters, which the papers use as baselines and as a feature."""

from .lcseg import LCseg
from .utiyama_isahara import UtiyamaIsahara

__all__ = ["LCseg", "UtiyamaIsahara"]
