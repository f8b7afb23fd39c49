"""A match's life: the log, the pipeline, projections, clocks and proof."""
