import random

import pytest

SUBJECTS = [
    ("sourdough bread", "flour dough oven yeast crust loaf starter kitchen"),
    ("tidal energy", "turbine current estuary barrage seabed generator cable coast"),
    ("medieval castles", "tower moat siege drawbridge knight fortress garrison wall"),
    ("honey bees", "hive nectar queen pollen swarm comb wax meadow"),
]


def write_section(subject: int, chance: random.Random, n_paragraphs: int = 4) -> list[str]:
    """Paragraphs of about 75 words, the first of which names the subject."""
    name, nouns = SUBJECTS[subject]
    closing = f" That is true of {name}."

    def paragraph() -> str:
        picks = (chance.sample(nouns.split(), 2) for _ in range(5))
        first, *rest = (f"the {one} is there because it matters so much when the {other} is gone."
                        for one, other in picks)  # fmt: skip
        return " ".join([first.capitalize(), *(f"And {each}" for each in rest)]) + closing

    opening = f"Now let's talk about {name}. We all know a little about {name}. "
    return [opening + paragraph(), *(paragraph() for _ in range(n_paragraphs - 1))]


@pytest.fixture(scope="session")
def section():
    return write_section


@pytest.fixture(scope="session")
def talk():
    chance = random.Random(0)
    return "\n\n".join(each for subject in range(4) for each in write_section(subject, chance))
