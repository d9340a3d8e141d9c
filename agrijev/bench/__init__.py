"""Timing beside the paper's own methods and other tools."""

WORKLOADS = ("latency", "table", "exam", "questions", "long", "training", "start-up")
METHODS = ("plain", "generation", "pipeline", "anyjev", "python", "command", "server")
