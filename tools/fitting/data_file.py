"""The module that the product loads its weights from."""

from fitting.regression import Fit
from fitting.stages import Fits

HEAD = '''"""Every shipped weight, by signal. `tools/fit-priors` writes this file: do not edit it.

Beside each weight stand its examples, which are the files for which its signal was not 0, and the starting value that
it was shrunk towards, unless that is 0. A weight with few examples is little more than its starting value.
"""
'''


def module_text(fits: Fits) -> str:
    tables = (
        _table("ALONE", "A file, judged alone.", fits.alone),
        _table("TOGETHER", "A file, judged among the others.", fits.together),
        _table("IN_CODE", "A file in today's code, for a task that reads as a commit's subject.", fits.in_code),
        _table("SPOKEN_IN_CODE", "The same, for a task that reads as a prompt.", fits.spoken_in_code),
        _table("LINES", "A few lines, among the others of their file.", fits.lines),
    )
    return "\n".join([HEAD, *tables])


def _table(name: str, about: str, fit: Fit) -> str:
    rows = [f"# {about}", f"{name} = {{"]
    for signal, (value, start, examples) in fit.items():
        origin = f", from {start}" if start else ""
        rows.append(f'    "{signal}": {value},  # {examples:,} example{"" if examples == 1 else "s"}{origin}')
    return "\n".join([*rows, "}\n"])
