"""The fault run: `world` is what it harms, `faults` how, and `promises` what must hold afterwards."""
