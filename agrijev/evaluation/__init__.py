"""Running a system over labelled records, and the folder that keeps the result."""
