"""What counts as a word: a run between spaces, or two characters of a script that has none."""

import re

UNSPACED = re.compile(
    "["
    "\u0e00-\u0eff"  # Thai, Lao
    "\u0f00-\u109f"  # Tibetan, Burmese
    "\u1780-\u17ff"  # Khmer
    "\u3001-\u30ff"  # Chinese and Japanese punctuation, kana
    "\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"  # Han
    "\uff01-\uff9f"  # full-width forms
    "]"
)


def count_words(text: str) -> int:
    if text.isascii():
        return len(text.split())
    spaced, n_characters = UNSPACED.subn(" ", text)
    return len(spaced.split()) + (n_characters + 1) // 2
