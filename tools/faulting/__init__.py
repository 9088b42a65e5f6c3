"""The fault run: `world` is what it harms, `faults` how, and `promises` what must hold afterwards.

No event may be lost or doubled, hooks must give a whole hand-over or none, and one `learn` must catch up.
"""
