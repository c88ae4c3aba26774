import pytest


@pytest.mark.parametrize(
    "marked",
    [
        "It has three stages: |1. Soak the beans. |2. Boil them hard. |3. Add the salt.",
        "It has one stage: |1. Soak the beans.",
        "1. Apologies for absence |2. Report of the chair |3. Accounts",
        "a. The tenant pays for water |b. The owner pays |c. No pets",
        "a. The tenant pays. |b. The owner pays. |c. No pets.",
        "A. Scope of work |B. Prices |C. Dates",
        "1) Unpack the frame |2) Attach the legs |3) Tighten the bolts",
        "(i) Unpack the frame |(ii) Attach the legs |(iii) Tighten the bolts",
        "1. Log in |2. Check out |3. Pay",
        "1. Go to step 2. |2. Wait there.",
        "• Free parking for guests |• Breakfast from seven |• dogs welcome",
        "Bring these: |- A warm coat |- Two apples",
        "Bring these: |* a warm coat |* two apples",
    ],
)
def test_a_marker_opens_its_item(resplit, marked):
    assert resplit(marked) == marked


@pytest.mark.parametrize(
    ("lang", "marked"),
    [
        ("en", "See Figure 1. |It is clear. |See Figure 2. |It is not."),
        ("en", "A. Smith met B. Jones."),
        ("en", "We need (1) time, (2) money and (3) luck."),
        ("en", "The area is 3 * 4 + 2 metres - Tom measured it."),
        ("de", "Es gilt vom 1. Mai bis zum 2. Juni und am 3. Juli."),
    ],
)
def test_numbers_and_signs_in_prose_are_no_markers(resplit, lang, marked):
    assert resplit(marked, lang) == marked
