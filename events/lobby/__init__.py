"""Opening tables, taking seats at them and finding matches."""
