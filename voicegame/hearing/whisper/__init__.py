"""Whisper with our adapter, run by ONNX Runtime and held to the grammar."""
