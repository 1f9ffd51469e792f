"""The functions that a sketch gets, under Processing's names. Each module lists its own in `NAMES`."""
