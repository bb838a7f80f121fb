"""Many deals at once: the survey and the benchmark."""
