"""Run the commands that the README shows, and put the start of each one's output below it.

python benchmarks/readme_examples.py
"""

import re
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
EXAMPLE = re.compile(r"(?s)(After `parabreak ([^`]+)`:\n\n<!-- output -->\n).*?(<!-- end -->)")


def quoted(markdown: str) -> str:
    """Up to two paragraphs of the first section, under headings that rank below the README's."""
    blocks = markdown.strip().split("\n\n")
    first, second, *_ = (index for index, block in enumerate(blocks) if block[0] not in "#-")
    last = second if second == first + 1 else first
    text = "\n\n".join(blocks[: last + 1]) + " […]"
    text = re.sub(r"(?m)^#", "###", re.sub(r"\[([^]]*)\]\(#[^)]*\)", r"\1", text))
    return "".join(f"> {line}".rstrip() + "\n" for line in text.splitlines())


def filled(example: re.Match[str]) -> str:
    opening, arguments, end = example.groups()
    command = [sys.executable, "-m", "spacy_parabreak", *shlex.split(arguments)]
    output = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    return f"{opening}\n{quoted(output.decode())}\n{end}"


def readme() -> str:
    return EXAMPLE.sub(filled, README.read_text("utf-8"))


if __name__ == "__main__":
    README.write_text(readme(), "utf-8")
