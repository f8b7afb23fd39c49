"""A match's life: the log, the engine, projections, clocks and proof."""
