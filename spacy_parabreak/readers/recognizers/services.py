"""The results and live messages of the large speech services, in the order they are tried."""

from dataclasses import replace

from . import quirks
from .shape import Shape

_GOOGLE_RESULTS = (
    "response.results.* results.* transcript.results.* inlineResult.transcript.results.*"
)

_ASSEMBLYAI = Shape(
    name="AssemblyAI",
    mark="acousticModel jsonResponse.audioUrl",
    utterances="utterances.* sentences.* paragraphs.* .",
    language="languageCode jsonResponse.languageCode",
    full_text="text",
    channel="channel",
    per_second=1000,
)

_DEEPGRAM = Shape(
    name="Deepgram",
    mark="results.channels.0.alternatives",
    utterances="results.channels.*.alternatives.0",
    language="results.channels.0.detectedLanguage",
    text="transcript",
    token_text="punctuatedWord word",
    counts_speakers_by_channel=True,
    mend=quirks.one_utterance_a_channel,
)

_GOOGLE = Shape(
    name="Google",
    mark=_GOOGLE_RESULTS.replace("*", "*.alternatives")
    + " totalBilledTime response.totalBilledTime metadata.totalBilledDuration",
    utterances=_GOOGLE_RESULTS,
    language=_GOOGLE_RESULTS.replace("*", "0.languageCode"),
    text="alternatives.0.transcript",
    tokens="alternatives.0.words",
    channel="channelTag",
    start="startTime startOffset",
    end="endTime endOffset resultEndTime resultEndOffset",
    speaker="speakerTag speakerLabel",
    has_textless_utterances=True,
    mend=quirks.google,
)

_AZURE_BATCH = Shape(
    name="Azure",
    mark="recognizedPhrases",
    utterances="recognizedPhrases.*",
    language="recognizedPhrases.0.locale locale",
    full_text="combinedRecognizedPhrases.0.display",
    text="nBest.0.display nBest.0.lexical",
    tokens="nBest.0.displayWords nBest.0.words",
    channel="channel",
    token_text="displayText word",
    start="offsetInTicks offset",
    duration="durationInTicks duration",
    per_second=10**7,
    has_textless_utterances=True,
)

_SPEECHMATICS = Shape(
    name="Speechmatics",
    mark="results.0.alternatives.0.content metadata.transcriptionConfig",
    utterances=".",
    language="results.0.alternatives.0.language metadata.transcriptionConfig.language",
    text="",
    tokens="results",
    token_text="alternatives.0.content",
    start="startTime",
    end="endTime",
    speaker="alternatives.0.speaker channel",
    channel="channel",
    nobody=("UU",),
    has_textless_utterances=True,
    mend=quirks.speechmatics,
)

_GLADIA_RESULTS = "result.transcription transcription data.transcription *.data.transcription"


def _inside(places: str, path: str) -> str:
    return " ".join(f"{place}.{path}" for place in places.split())


SERVICES = (
    replace(
        _SPEECHMATICS,
        mark="*.results.0.alternatives.0.content",
        utterances="*",
        message="metadata.transcript",
        language="",
    ),
    Shape(
        name="Gladia",
        mark="*.data.utterance.text data.utterance.text",
        utterances="* .",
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
        utterances="* .",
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
        utterances="* .",
        message="transcript",
        turn="turnIndex",
        text="transcript",
        start="start audioWindowStart",
        end="end audioWindowEnd",
    ),
    Shape(
        name="Gladia",
        mark=_inside(_GLADIA_RESULTS, "utterances") + " full_transcript",
        utterances=_inside(_GLADIA_RESULTS, "utterances.*") + " utterances.*",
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
        utterances="* .",
        text="channel.alternatives.0.transcript",
        tokens="channel.alternatives.0.words",
        channel="channelIndex.0",
        has_textless_utterances=True,
        mend=None,
    ),
    Shape(
        name="Amazon Transcribe",
        mark="results.transcripts results.items",
        utterances="results.channelLabels.channels.* results",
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
        has_textless_utterances=True,
    ),
    _SPEECHMATICS,
    _GOOGLE,
    replace(
        _GOOGLE,
        mark="*.results.0.alternatives.0.transcript",
        utterances="*.results.*",
        language="0.results.0.languageCode",
    ),
    _AZURE_BATCH,
    replace(
        _AZURE_BATCH,
        mark="combinedPhrases phrases.0.offsetMilliseconds",
        utterances="phrases.*",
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
        utterances="* .",
        text="DisplayText NBest.0.Display",
        tokens="NBest.0.Words",
        channel="Channel",
        token_text="Word",
        start="Offset",
        duration="Duration",
        speaker="SpeakerId",
        nobody=("Unknown",),
    ),
)
