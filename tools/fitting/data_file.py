"""The module that the product loads its weights from."""

from fitting.regression import Fit
from fitting.request_stages import RequestFits
from fitting.stages import Fits

HEAD = '''"""Every shipped weight, by signal. `tools/fit-priors` writes this file: do not edit it.

Beside each weight stand its examples, for which its signal was not 0, and the starting value that
it was shrunk towards, unless that is 0. A weight with few examples is little more than its starting value.
"""
'''


def module_text(fits: Fits, requests: RequestFits) -> str:
    tables = (
        _table("ALONE", "A file, judged alone.", fits.alone),
        _table("TOGETHER", "A file, judged among the others.", fits.together),
        _table("IN_CODE", "A file in today's code, for a task that reads as a commit's subject.", fits.in_code),
        _table("SPOKEN_IN_CODE", "The same, for a task that reads as a prompt.", fits.spoken_in_code),
        _table("LINES", "A few lines, among the others of their file.", fits.lines),
        _table("NEXT_FILE", "A file that the agent has not met, after one of its first look-ups.", fits.next_file),
        _table("SUSPECTS", "A file that a bug report is about, among the others.", requests.suspects),
        _table("BLEND", "A file for a brief task, by history and as a suspect.", requests.blend),
        _table("NAMES", "A few of a task's words, as the name of what it adds.", requests.names),
        _table("ADDING", "A workflow that adds a member with a file, among the others.", requests.adding),
        _table("LISTING", "A workflow that adds an entry to lists, among the same.", requests.listing),
        _table("EXTENDING", "A workflow that extends a member, among the same.", requests.extending),
        _table("ASKS_FOR_MORE", "A task's wording, as asking for anything new.", requests.asks_for_more),
        _table("ASKS_FOR_A_FILE", "The same, for a member with a file.", requests.asks_for_a_file),
        _table("ASKS_FOR_AN_EXTENSION", "The same, for more in a member.", requests.asks_for_an_extension),
    )
    return "\n".join([HEAD, *tables])


def _table(name: str, about: str, fit: Fit) -> str:
    rows = [f"# {about}", f"{name} = {{"]
    for signal, (value, start, examples) in fit.items():
        origin = f", from {start}" if start else ""
        rows.append(f'    "{signal}": {value},  # {examples:,} example{"" if examples == 1 else "s"}{origin}')
    return "\n".join([*rows, "}\n"])
