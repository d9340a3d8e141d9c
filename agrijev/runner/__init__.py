"""Running a model over a stream of rows: in chunks, resumably, and with progress."""
