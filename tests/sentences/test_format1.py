import pytest

from spacy_parabreak.languages import LanguageData


@pytest.mark.parametrize(
    "marked",
    [
        "The hostel has only one rule: |The last guest in locks the door.",
        "It has three stages: 1. |Soak the beans. |2. Boil them.",
        "The trouble is that . . . |I never had a key.",
        "It shut in March.The roof leaked. > Rain again.",
        "他读完了《快跑！|小火车》。|“我不知道……”他走了。",
    ],
)
def test_tables_saved_in_format_1_keep_their_gaps(resplit, marked):
    tables = dict(LanguageData.load("en").tables)
    del tables["splitter"]
    assert resplit(marked, LanguageData("en", tables)) == marked
    assert resplit(marked) != marked
