"""What a line that someone typed may hold."""

import re

from croupier.core.refusal import Refusal

# Control characters, line breaks, halves of pairs, and what would turn the text after it around.
NOT_TEXT = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\u202d\u202e\ud800-\udfff]")
# Copied text often brings these direction marks along. Left open, one would reach past its line.
PASTED = dict.fromkeys(map(ord, "\u202a\u202b\u202c\u2066\u2067\u2068\u2069"), "") | {ord("\t"): " "}


def read_line(typed: str, longest: int) -> str:
    """Any script and any emoji pass, also those newer than Python's tables."""
    if len(typed) <= longest and typed.isprintable():
        return typed.strip()
    if len(typed) > longest or NOT_TEXT.search(typed):
        raise Refusal("bad-line", count=longest)
    return typed.translate(PASTED).strip()
