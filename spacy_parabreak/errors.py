"""The error that users are meant to read."""


class ParabreakError(ValueError):
    """Bad input or a bad setting. The message is one line that names the cause and the fix."""
