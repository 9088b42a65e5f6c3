"""Fitting the shipped weights: `sources` → `scenes` → `examples` → `regression` → `data_file`, run by `stages`."""
