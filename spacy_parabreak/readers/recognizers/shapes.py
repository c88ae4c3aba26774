"""The recognizers' results that are read. The first shape that fits is taken."""

from dataclasses import replace

from . import quirks
from .shape import Shape

_GOOGLE_RESULTS = (
    "response.results.* results.* transcript.results.* inlineResult.transcript.results.*"
)

# Whisper, and the many programs that follow it: WhisperX, faster-whisper, the OpenAI API,
# whisper-timestamped, youtube-transcript-api and Podcasting 2.0.
_WHISPER = Shape(
    name="Whisper",
    mark="segments snippets utterances.0 sentences.0.start paragraphs.0.start",
    confirm=quirks.has_segments,
    passages="segments.* snippets.* utterances.* sentences.* paragraphs.*",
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
ONE_TEXT = replace(_WHISPER, mark="text words.0.start", confirm=quirks.has_one_text, passages=".")

_ASSEMBLYAI = Shape(
    name="AssemblyAI",
    mark="audioDuration acousticModel audioUrl",
    confirm=quirks.is_assemblyai,
    passages="utterances.* sentences.* paragraphs.* .",
    language="languageCode jsonResponse.languageCode",
    full_text="text",
    channel="channel",
    per_second=1000,
)

_DEEPGRAM = Shape(
    name="Deepgram",
    mark="results.channels.0.alternatives",
    passages="results.channels.*.alternatives.0",
    language="results.channels.0.detectedLanguage",
    text="transcript",
    token_text="punctuatedWord word",
    counts_speakers_by_channel=True,
    mend=quirks.one_passage_a_channel,
)

_GOOGLE = Shape(
    name="Google",
    mark=_GOOGLE_RESULTS.replace("*", "*.alternatives")
    + " totalBilledTime response.totalBilledTime metadata.totalBilledDuration",
    passages=_GOOGLE_RESULTS,
    language=_GOOGLE_RESULTS.replace("*", "0.languageCode"),
    text="alternatives.0.transcript",
    tokens="alternatives.0.words",
    channel="channelTag",
    start="startTime startOffset",
    end="endTime endOffset resultEndTime resultEndOffset",
    speaker="speakerTag speakerLabel",
    has_textless_passages=True,
    mend=quirks.google,
)

_AZURE_BATCH = Shape(
    name="Azure",
    mark="recognizedPhrases",
    passages="recognizedPhrases.*",
    language="recognizedPhrases.0.locale locale",
    full_text="combinedRecognizedPhrases.0.display",
    text="nBest.0.display nBest.0.lexical",
    tokens="nBest.0.displayWords nBest.0.words",
    channel="channel",
    token_text="displayText word",
    start="offsetInTicks offset",
    duration="durationInTicks duration",
    per_second=10**7,
    has_textless_passages=True,
)

_SPEECHMATICS = Shape(
    name="Speechmatics",
    mark="results.0.alternatives.0.content metadata.transcriptionConfig",
    passages=".",
    language="results.0.alternatives.0.language metadata.transcriptionConfig.language",
    text="",
    tokens="results",
    token_text="alternatives.0.content",
    start="startTime",
    end="endTime",
    speaker="alternatives.0.speaker channel",
    channel="channel",
    nobody=("UU",),
    has_textless_passages=True,
    mend=quirks.speechmatics,
)

_GLADIA_RESULTS = "result.transcription transcription data.transcription *.data.transcription"


def _inside(places: str, path: str) -> str:
    return " ".join(f"{place}.{path}" for place in places.split())


SHAPES = (
    replace(
        _SPEECHMATICS,
        mark="*.results.0.alternatives.0.content",
        passages="*",
        message="metadata.transcript",
        language="",
    ),
    Shape(
        name="Gladia",
        mark="*.data.utterance.text data.utterance.text",
        passages="* .",
        message="data.isFinal",
        text="data.utterance.text",
        tokens="data.utterance.words",
        start="data.utterance.start start",
        end="data.utterance.end end",
        speaker="data.utterance.speaker",
        channel="data.utterance.channel",
    ),
    Shape(
        name="AssemblyAI",
        mark="*.turnOrder turnOrder",
        passages="* .",
        message="transcript",
        turn="turnOrder",
        text="transcript",
        speaker="speakerLabel speaker",
        nobody=("UNKNOWN",),
        per_second=1000,
    ),
    Shape(
        name="Deepgram",
        mark="*.turnIndex turnIndex",
        confirm=quirks.is_flux,
        passages="* .",
        message="transcript",
        turn="turnIndex",
        text="transcript",
        start="start audioWindowStart",
        end="end audioWindowEnd",
    ),
    Shape(name="NeMo", mark="predText", passages=".", text="predText", start="offset"),
    Shape(
        name="whisper.cpp",
        mark="transcription",
        confirm=quirks.is_whisper_cpp,
        passages="transcription.*",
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
        passages="chunks.*",
        language="chunks.0.language language",
        full_text="text",
        speaker_table="speakers.*",  # insanely-fast-whisper
        start="timestamp.0 timestamp.start start",
        end="timestamp.1 timestamp.end end",
        mend=quirks.transformers,
    ),
    Shape(
        name="Gladia",
        mark=_inside(_GLADIA_RESULTS, "utterances") + " full_transcript",
        passages=_inside(_GLADIA_RESULTS, "utterances.*") + " utterances.*",
        language="result.transcription.languages.0 transcription.languages.0 languages.0",
        full_text=_inside(_GLADIA_RESULTS, "fullTranscript") + " fullTranscript",
        channel="channel",
    ),
    _ASSEMBLYAI,
    _DEEPGRAM,
    replace(
        _DEEPGRAM,
        mark="*.channel.alternatives channel.alternatives",
        message="channel.alternatives",
        passages="* .",
        text="channel.alternatives.0.transcript",
        tokens="channel.alternatives.0.words",
        channel="channelIndex.0",
        has_textless_passages=True,
        mend=None,
    ),
    Shape(
        name="Amazon Transcribe",
        mark="results.transcripts results.items",
        passages="results.channelLabels.channels.* results",
        language="results.languageCode results.languageCodes.0.languageCode",
        full_text="results.transcripts.0.transcript",
        speaker_table="results.speakerLabels.segments.*.items.* "
        "results.speakerLabels.*.segments.*.items.*",
        text="",
        tokens="items",
        channel="channelLabel",
        token_text="alternatives.0.content",
        start="startTime",
        end="endTime",
        speaker="speakerLabel",
        has_textless_passages=True,
    ),
    _SPEECHMATICS,
    _GOOGLE,
    replace(
        _GOOGLE,
        mark="*.results.0.alternatives.0.transcript",
        passages="*.results.*",
        language="0.results.0.languageCode",
    ),
    _AZURE_BATCH,
    replace(
        _AZURE_BATCH,
        mark="combinedPhrases phrases.0.offsetMilliseconds",
        passages="phrases.*",
        language="phrases.0.locale",
        full_text="combinedPhrases.0.text",
        text="text",
        tokens="words",
        token_text="text",
        start="offsetMilliseconds offset",
        duration="durationMilliseconds duration",
        per_second=1000,
    ),
    replace(
        _AZURE_BATCH,
        mark="RecognitionStatus 0.RecognitionStatus",
        passages="* .",
        text="DisplayText NBest.0.Display",
        tokens="NBest.0.Words",
        channel="Channel",
        token_text="Word",
        start="Offset",
        duration="Duration",
        speaker="SpeakerId",
        nobody=("Unknown",),
    ),
    Shape(
        name="Vosk",
        mark="monologues.0.terms schemaVersion",
        confirm=quirks.has_monologues,
        passages="monologues.*",
        full_text="text.* text",
        tokens="terms",
        speaker="speaker.name speaker.id",
        nobody=("unknown",),
        has_textless_passages=True,
    ),
    Shape(
        name="Rev",
        mark="monologues",
        passages="monologues.*",
        tokens="elements",
        token_text="value",
        start="ts timestamp",
        end="endTs endTimestamp",
        speaker="speakerInfo.displayName speakerName speaker",
    ),
    Shape(
        name="Vosk",
        mark="*.result.0.word *.partial *.alternatives.0.text result.0.word alternatives.0.text",
        passages="* .",
        text="text alternatives.0.text",
        tokens="result alternatives.0.result",
        has_textless_passages=True,
        mend=quirks.vosk,
    ),
    Shape(
        name="ElevenLabs",
        mark="words.0.type transcripts.0.words",
        passages="transcripts.* .",
        language="languageCode transcripts.0.languageCode",
        channel="channelIndex",
        token_text="text word",
        speaker="speakerId speaker",
    ),
    Shape(
        name="Parakeet",
        mark="sentences.0.tokens",
        passages="sentences.*",
        full_text="text",
        tokens="tokens words",
    ),
    Shape(name="Parakeet", mark="timestamp.word", passages=".", tokens="timestamp.word"),
    Shape(
        name="Parakeet",
        mark="timestamp.segment.0",
        passages="timestamp.segment.*",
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
