"""TTML's time expressions, which depend on the parameters of the document."""

import re
from datetime import date

from ...errors import ParabreakError
from .. import limits
from ..clock import parse_clock
from ..located import excerpt

_NUMBER = r"\d{1,20}(?:\.\d{1,20})?"
_OFFSET = re.compile(rf"({_NUMBER})(h|ms|m|s|f|t)")
_TIME_CODE = re.compile(r"(\d{1,6}):(\d\d):(\d\d)(?:[:;](\d{1,3})(?:\.(\d{1,6}))?)?")
_WALL_CLOCK = re.compile(r"wallclock\(\s*(?=\d)(\d{4}-\d\d-\d\d)?T?(\d\d:\d\d)?(:[\d.]+)?\s*\)")


class Clock:
    def __init__(self, parameters: dict[str, str]) -> None:
        numerator, denominator = _numbers(parameters, "frameRateMultiplier", "1 1")
        (self._frame_rate,) = _numbers(parameters, "frameRate", "30")
        (self._sub_frame_rate,) = _numbers(parameters, "subFrameRate", "1")
        frame = denominator / numerator / self._frame_rate
        if "frameRate" in parameters and "tickRate" not in parameters:
            tick = frame / self._sub_frame_rate
        else:
            tick = 1 / _numbers(parameters, "tickRate", "1")[0]
        self._units = {"h": 3600, "m": 60, "s": 1, "ms": 0.001, "f": frame, "t": tick}
        self._counts_frames = parameters.get("timeBase") == "smpte"
        self._drop_mode = parameters.get("dropMode")
        # Such time codes label frames of the film, and do not count from the parent's start.
        self._has_labels = self._counts_frames and parameters.get("markerMode") != "continuous"
        self._first_day: date | None = None

    def is_absolute(self, expression: str) -> bool:
        return self._has_labels or "wallclock" in expression

    def seconds(self, expression: str) -> float:
        expression = expression.strip()
        if offset := _OFFSET.fullmatch(expression):
            seconds: float | None = float(offset[1]) * self._units[offset[2]]
        elif code := _TIME_CODE.fullmatch(expression):
            seconds = self._time_code(*map(int, code.groups("0")))
        elif wall := _WALL_CLOCK.fullmatch(expression):
            seconds = self._wall_clock(wall[1], (wall[2] or "00:00") + (wall[3] or ":00"))
        elif (seconds := parse_clock(expression)) and self._counts_frames:
            seconds = self._time_code(int(seconds // 3600), int(seconds // 60 % 60), seconds % 60)
        if seconds is None or seconds > limits.MAX_SECONDS:
            raise ParabreakError(
                f"{excerpt(expression)} is not a TTML time. Write it as 00:01:02.500 or 62.5s."
            )
        return seconds

    def _wall_clock(self, day: str | None, time: str) -> float | None:
        """From the midnight that opens the first day named."""
        seconds = parse_clock(time)
        if day is None or seconds is None:
            return seconds
        try:
            today = date.fromisoformat(day)
        except ValueError:
            return None
        self._first_day = self._first_day or today
        return max((today - self._first_day).total_seconds() + seconds, 0.0)

    def _time_code(
        self, hours: int, minutes: int, seconds: float, frames: int = 0, parts: int = 0
    ) -> float:
        whole = 3600 * hours + 60 * minutes + seconds
        n_frames = frames + parts / self._sub_frame_rate
        if not self._counts_frames:
            return whole + n_frames * self._units["f"]
        minutes += 60 * hours
        if self._drop_mode == "dropNTSC":
            n_frames -= 2 * (minutes - minutes // 10)
        elif self._drop_mode == "dropPAL":
            n_frames -= 4 * (minutes // 2 - minutes // 20)
        return max(whole * self._frame_rate + n_frames, 0) * self._units["f"]


def _numbers(parameters: dict[str, str], name: str, default: str) -> list[float]:
    values = parameters.get(name, default).split()
    if len(values) != len(default.split()) or not all(
        re.fullmatch(_NUMBER, value) and float(value) for value in values
    ):
        raise ParabreakError(
            f"ttp:{name} must read like {default!r}, not {excerpt(parameters[name])}."
        )
    return [float(value) for value in values]
