"""The accurate model's learner: a fine-tuned BERT encoder that runs on ONNX Runtime."""

from .model import RUNTIME_MODULES, Transformer

__all__ = ["RUNTIME_MODULES", "Transformer"]
