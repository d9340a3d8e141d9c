"""Loading and saving models, and what travels with them: cards, seen texts and provenance."""
