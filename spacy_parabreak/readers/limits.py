"""Sizes far above real use, past which input is refused before it can exhaust the machine."""

from ..errors import ParabreakError

MAX_BYTES = 200_000_000
"""Of one document, after unpacking. JSON Lines has this limit for each line, and none in all."""

MAX_BINARY_BYTES = 1_000_000_000
"""Of a PDF, Word or EPUB file, which is mostly pictures."""

MAX_INFLATION = 100
"""How many times its own size a packed document may grow to. Real ones grow 3 to 30 times."""

FREE_INFLATION_BYTES = 10_000_000
"""Up to this size, it may have grown by any factor."""

MAX_PARTS = 2_000_000
"""Objects and lists in JSON, or elements in XML. Each takes far more memory than its bytes."""

MAX_NESTING = 100

MAX_SECONDS = 1e10
"""Leaves room for times that count from 1970."""


def too_large(limit: int | None = None) -> ParabreakError:
    return ParabreakError(
        f"This is over the limit of {(limit or MAX_BYTES) // 10**6} MB for one document. "
        "Cut it into several files, or into the lines of a .jsonl file."
    )


def check_inflation(size: int, packed_size: int) -> None:
    if size > max(FREE_INFLATION_BYTES, MAX_INFLATION * packed_size):
        raise ParabreakError(
            f"This unpacks to more than the limit of {MAX_INFLATION} times its size. "
            "If you trust it, unpack it first."
        )


def check_parts(n_parts: int) -> None:
    if n_parts > MAX_PARTS:
        raise ParabreakError(
            f"This has more than the limit of {MAX_PARTS:,} objects or elements for one document. "
            "Cut it into several files."
        )


def too_deep() -> ParabreakError:
    return ParabreakError(
        f"This is nested more than {MAX_NESTING} levels deep, which no transcript is. "
        "Give the file as your tool wrote it."
    )
