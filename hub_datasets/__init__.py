"""The frozen views and the training release: one declaration and one converter per source."""
