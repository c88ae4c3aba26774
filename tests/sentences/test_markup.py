import pytest


@pytest.mark.parametrize(
    "marked",
    [
        r"Most shops fail. \[[1](#f1n)\] |The rest fail more slowly.\[2\] |Ours is open.",
        "Most shops fail.[^shops] |Ours did not.<sup>2</sup> |It is open.",
        "They are in [last year's report.](https://example.org/report) |Nobody disputed them.",
        "It was *very late.* |_Nobody_ came. |`make` failed.",
        "The foreman kept a diary. |> Rain again, and no bricks. |That was all.",
        "Notes, March 2021 |**Getting Started** |The soil was clay.",
        "We dug it twice.|**First Crops** |The beans did well.",
        "It ended. |## Getting started |The soil was clay.",
        "It ended. |## Digging Deep Beds |We began in May.",
        "## 1. Tools |* Spade |* Fork",
        "# Tools\n|Spades are heavy.",
        "Run this: |```sh make. Then wait ``` |It takes a minute.",
        "It ended. |![A wet field. Mud](field.png) |Spring came. |* * * |Summer came.",
        "See [the plan]. |[the plan]: https://example.org/plan |It is short.",
        "Title ===== |The soil was clay.",
    ],
)
def test_blocks_of_flattened_markdown(resplit, marked):
    assert resplit(marked) == marked


@pytest.mark.parametrize(
    ("lang", "marked"),
    [
        ("en", "We met **Anna** in Rome and **never** Tom."),
        ("en", "If a > b then press # to go on."),
        ("ar", "اقرأ [الدليل](http://example.org) في البيت."),
    ],
)
def test_markup_inside_a_sentence_is_no_block(resplit, lang, marked):
    assert resplit(marked, lang) == marked
