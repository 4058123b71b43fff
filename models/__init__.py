"""The catalogue of models, our own weights, and the recipe that made them."""
