"""The training recipe for `models/adapter.npz`. Run it with `python -m models.recipe`."""
