"""A small writer for each format, so that tests can make valid files of any words."""

import json
from html import escape
from typing import NamedTuple

import pytest


class Said(NamedTuple):
    speaker: str
    start: int
    words: list[str]

    @property
    def text(self):
        return " ".join(self.words)

    @property
    def end(self):
        return self.start + len(self.words)

    def timed(self, make):
        """Each word takes a second."""
        return [make(word, time) for time, word in enumerate(self.words, self.start)]

    def listed(self, text="word", start="start", end="end", spell=float, **more):
        return self.timed(lambda w, t: {text: w, start: spell(t), end: spell(t + 1), **more})


def clock(time, fraction=""):
    return f"00:{time // 60:02}:{time % 60:02}{fraction}"


def span(said, fraction, arrow=" --> "):
    return clock(said.start, fraction) + arrow + clock(said.end, fraction)


def milli(time):
    return 1000 * time


def lines(each, head="", foot=""):
    return lambda talk: head + "".join(each(said) + "\n" for said in talk) + foot


def whole(talk):
    return " ".join(said.text for said in talk)


def chained(talk, make):
    return [each for said in talk for each in make(said)]


def contents(said, speaker=None):
    return said.timed(
        lambda word, time: {
            "alternatives": [{"content": word, "speaker": speaker}],
            "start_time": str(time),
            "end_time": str(time + 1),
        }
    )


def google_words(said, **more):
    return said.listed("word", "startTime", "endTime", lambda time: f"{time}s", **more)


def chunk(said):
    return {"text": f" {said.text}", "timestamp": [said.start, said.end]}


def segment(said, spell=float, **more):
    return {"text": said.text, "start": spell(said.start), "end": spell(said.end), **more}


RESULTS = {
    "whisperx": lambda talk: {
        "segments": [segment(s, speaker=s.speaker, words=s.listed()) for s in talk]
    },
    "whisper.cpp": lambda talk: {
        "transcription": [
            {
                "text": f" {s.text}",
                "speaker": s.speaker,
                "offsets": {"from": milli(s.start), "to": milli(s.end)},
            }
            for s in talk
        ]
    },
    "insanely-fast-whisper": lambda talk: {
        "text": whole(talk),
        "chunks": list(map(chunk, talk)),
        "speakers": [chunk(s) | {"speaker": s.speaker} for s in talk],
    },
    "assemblyai": lambda talk: {
        "audio_duration": 60,
        "text": whole(talk),
        "utterances": [
            segment(s, milli, speaker=s.speaker, words=s.listed("text", spell=milli)) for s in talk
        ],
    },
    "deepgram": lambda talk: {
        "results": {
            "channels": [
                {
                    "alternatives": [
                        {
                            "transcript": whole(talk),
                            "words": chained(talk, lambda s: s.listed(speaker=s.speaker)),
                        }
                    ]
                }
            ]
        }
    },
    "amazon": lambda talk: {
        "results": {
            "transcripts": [{"transcript": whole(talk)}],
            "items": chained(talk, contents),
            "speaker_labels": {
                "segments": [
                    {"items": s.listed("word", "start_time", speaker_label=s.speaker)} for s in talk
                ]
            },
        }
    },
    "google": lambda talk: {
        "results": [
            *({"alternatives": [{"transcript": s.text, "words": google_words(s)}]} for s in talk),
            {
                "alternatives": [
                    {"words": chained(talk, lambda s: google_words(s, speakerLabel=s.speaker))}
                ]
            },
        ]
    },
    "azure-batch": lambda talk: {
        "recognizedPhrases": [
            {"speaker": s.speaker, "offsetInTicks": s.start * 1e7, "nBest": [{"display": s.text}]}
            for s in talk
        ]
    },
    "azure-fast": lambda talk: {
        "phrases": [
            {"speaker": s.speaker, "offsetMilliseconds": milli(s.start), "text": s.text}
            for s in talk
        ]
    },
    "azure-short": lambda talk: [
        {
            "RecognitionStatus": "Success",
            "SpeakerId": s.speaker,
            "Offset": s.start * 10**7,
            "DisplayText": s.text,
        }
        for s in talk
    ],
    "rev": lambda talk: {
        "monologues": [
            {
                "speaker": s.speaker,
                "elements": [
                    each
                    for word in s.listed("value", "ts", "end_ts")
                    for each in (word, {"type": "punct", "value": " "})
                ],
            }
            for s in talk
        ]
    },
    "speechmatics": lambda talk: {"results": chained(talk, lambda s: contents(s, s.speaker))},
    "gladia": lambda talk: {
        "result": {"transcription": {"utterances": [segment(s, speaker=s.speaker) for s in talk]}}
    },
    "elevenlabs": lambda talk: {
        "text": whole(talk),
        "words": chained(talk, lambda s: s.listed("text", type="word", speaker_id=s.speaker)),
    },
    "vosk": lambda talk: [{"text": s.text, "result": s.listed()} for s in talk],
    "vosk-transcriber": lambda talk: {
        "monologues": [{"speaker": {"id": s.speaker}, "terms": s.listed("text")} for s in talk]
    },
    "parakeet": lambda talk: {"sentences": [segment(s, tokens=s.listed("text")) for s in talk]},
    "youtube-transcript-api": lambda talk: [
        {"text": s.text, "start": s.start, "duration": 9.5} for s in talk
    ],
    "json3": lambda talk: {
        "events": [{"tStartMs": milli(s.start), "segs": [{"utf8": s.text}]} for s in talk]
    },
}

DOCUMENTS = {
    "text": lines(lambda s: s.text),
    "markdown": lines(lambda s: s.text),
    "srt": lambda talk: "".join(
        f"{n}\n{span(s, ',000')}\n{s.speaker}: {s.text}\n\n" for n, s in enumerate(talk, 1)
    ),
    "vtt": lines(lambda s: f"\n{span(s, '.000')}\n<v {s.speaker}>{escape(s.text)}", "WEBVTT\n"),
    "sbv": lines(lambda s: f"{span(s, '.000', ',')}\n{s.text}\n"),
    "ttml": lines(
        lambda s: f'<p begin="{s.start}s" agent="{s.speaker}">\n{escape(s.text)}\n</p>',
        "<tt>\n<head>\n</head>\n<body>\n<div>\n",
        "</div>\n</body>\n</tt>\n",
    ),
    "timedtext": lines(
        lambda s: f'<p t="{milli(s.start)}">\n{escape(s.text)}\n</p>',
        "<timedtext>\n<body>\n",
        "</body>\n</timedtext>\n",
    ),
    "ass": lines(
        lambda s: f"Dialogue: 0,{span(s, '.00', ',')},Default,{s.speaker},0,0,0,,{s.text}",
        "[Script Info]\nTitle: Talk\n[Events]\n",
    ),
    "lrc": lines(lambda s: f"[{clock(s.start, '.00')[3:]}]{s.text}", "[ti:Talk]\n"),
    "table": lines(
        lambda s: f"{milli(s.start)}\t{milli(s.end)}\t{s.speaker}\t{s.text}",
        "start\tend\tspeaker\ttext\n",
    ),
    "whisper-console": lines(lambda s: f"[{span(s, '.000')}]  {s.text}"),
    "teams": lines(lambda s: f"{s.speaker}   {clock(s.start)[3:]}\n{s.text}\n"),
    "otter": lines(lambda s: f"{s.speaker}  {clock(s.start)[3:]}\n{s.text}\n"),
    "google-meet": lines(lambda s: f"{clock(s.start)}\n{s.speaker}: {s.text}"),
    "zoom-captions": lines(lambda s: f"[{s.speaker}] {clock(s.start)}\n{s.text}\n"),
    "youtube-paste": lines(lambda s: f"{clock(s.start)[3:]}\n{s.text}"),
    "atrain": lines(lambda s: f"\n{s.speaker}\n[{clock(s.start)}] - {s.text}", ""),
    "name-lines": lines(lambda s: f"{s.speaker}: {s.text}"),
    "hocr": lines(
        lambda s: f'<span class="ocr_line">\n{escape(s.text)}\n</span>',
        '<html>\n<div class="ocr_page">\n',
        "</div>\n</html>\n",
    ),
    "alto": lines(
        lambda s: f'<TextLine><String CONTENT="{escape(s.text)}"/></TextLine>',
        "<alto><Page><PrintSpace><TextBlock>",
        "</TextBlock></PrintSpace></Page></alto>",
    ),
    "page-xml": lines(
        lambda s: (
            f"<TextLine><TextEquiv><Unicode>{escape(s.text)}</Unicode></TextEquiv></TextLine>"
        ),
        "<PcGts><Page><TextRegion>",
        "</TextRegion></Page></PcGts>",
    ),
    "tesseract-tsv": lines(
        lambda s: "\n".join(f"1\t1\t{s.start}\t{word}" for word in s.words),
        "block_num\tpar_num\tline_num\ttext\n",
    ),
}


class Sample(NamedTuple):
    name: str
    format: str
    text: str
    talk: list[Said]


def _maker(name):
    def make(turns):
        talk, time = [], 2
        for number, words in enumerate(turns):
            talk.append(Said(["Ann", "Bob"][number % 2], time, words))
            time = talk[-1].end + 2
        if name in RESULTS:
            return Sample(name, "json", json.dumps(RESULTS[name](talk), ensure_ascii=False), talk)
        return Sample(name, name, DOCUMENTS[name](talk), talk)

    return make


@pytest.fixture(scope="session", params=[*RESULTS, *DOCUMENTS])
def make_sample(request):
    """Writes lists of words as the turns of two speakers, in each format."""
    return _maker(request.param)


@pytest.fixture(scope="session", params=RESULTS)
def make_result(request):
    return _maker(request.param)


@pytest.fixture(scope="session", params=DOCUMENTS)
def make_document(request):
    return _maker(request.param)


@pytest.fixture(scope="session")
def written_formats():
    return {"json", *DOCUMENTS}
