"""The recognizers' results that are read. The first shape that fits is taken."""

from dataclasses import replace

from . import quirks
from .services import SERVICES
from .shape import Shape

# Whisper, and the many programs that follow it: WhisperX, faster-whisper, the OpenAI API,
# whisper-timestamped, youtube-transcript-api and Podcasting 2.0.
_WHISPER = Shape(
    name="Whisper",
    mark="segments snippets utterances.0 sentences.0.start paragraphs.0.start",
    confirm=quirks.has_segments,
    utterances="segments.* snippets.* utterances.* sentences.* paragraphs.*",
    language="languageCode language languages.0.code",
    full_text="text",
    text="text body word segment transcript",
    token_text="punctuatedWord word text",
    channel="channel",
    start="start startTime timestamp.0",
    end="end endTime timestamp.1",
    speaker="speaker speakerId",
    is_generic=True,
    has_stray_speakers=True,
    mend=quirks.openai_words,
)

# The OpenAI API also gives words without segments, or only the text.
ONE_TEXT = replace(_WHISPER, mark="text words.0.start", confirm=quirks.has_one_text, utterances=".")

SHAPES = (
    Shape(name="NeMo", mark="predText", utterances=".", text="predText", start="offset"),
    Shape(
        name="whisper.cpp",
        mark="transcription",
        confirm=quirks.is_whisper_cpp,
        utterances="transcription.*",
        language="result.language",
        tokens="tokens",
        start="offsets.from timestamps.from",
        end="offsets.to timestamps.to",
        per_second=1000,
        nobody=("?",),
        mend=quirks.whisper_cpp,
    ),
    Shape(
        name="Transformers",
        mark="chunks",
        utterances="chunks.*",
        language="chunks.0.language language",
        full_text="text",
        speaker_table="speakers.*",  # insanely-fast-whisper
        start="timestamp.0 timestamp.start start",
        end="timestamp.1 timestamp.end end",
        mend=quirks.transformers,
    ),
    *SERVICES,
    Shape(
        name="Vosk",
        mark="monologues.0.terms schemaVersion",
        confirm=quirks.has_monologues,
        utterances="monologues.*",
        full_text="text.* text",
        tokens="terms",
        speaker="speaker.name speaker.id",
        nobody=("unknown",),
        has_textless_utterances=True,
    ),
    Shape(
        name="Rev",
        mark="monologues",
        utterances="monologues.*",
        tokens="elements",
        token_text="value",
        start="ts timestamp",
        end="endTs endTimestamp",
        speaker="speakerInfo.displayName speakerName speaker",
    ),
    Shape(
        name="Vosk",
        mark="*.result.0.word *.partial *.alternatives.0.text result.0.word alternatives.0.text",
        utterances="* .",
        text="text alternatives.0.text",
        tokens="result alternatives.0.result",
        has_textless_utterances=True,
        mend=quirks.vosk,
    ),
    Shape(
        name="ElevenLabs",
        mark="words.0.type transcripts.0.words",
        utterances="transcripts.* .",
        language="languageCode transcripts.0.languageCode",
        channel="channelIndex",
        token_text="text word",
        speaker="speakerId speaker",
    ),
    Shape(
        name="Parakeet",
        mark="sentences.0.tokens",
        utterances="sentences.*",
        full_text="text",
        tokens="tokens words",
    ),
    Shape(name="Parakeet", mark="timestamp.word", utterances=".", tokens="timestamp.word"),
    Shape(
        name="Parakeet",
        mark="timestamp.segment.0",
        utterances="timestamp.segment.*",
        text="segment",
        full_text="text",
    ),
    replace(
        _WHISPER,
        name="whisper.cpp",
        mark="segments.0.words.0.t_dtw detected_language_probability",
        nobody=("?",),
        mend=quirks.whisper_cpp_server,
    ),
    _WHISPER,
    ONE_TEXT,
)


def names() -> str:
    return ", ".join(sorted({shape.name for shape in SHAPES}, key=str.lower))
