"""The encoders of `accurate` and `best`: ModernBERT's architecture on ONNX Runtime."""
