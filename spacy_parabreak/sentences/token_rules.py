"""Where a tokenizer must cut, so that every sentence can start at a token."""

from .marks import SCRIPT_STOPS

# Between a stop and a sentence that follows it with no space, as in "twice.**First".
GLUED_SENTENCE = (
    r"(?<=[.!?])(?=[*_\"“«(¿¡]{0,3}[A-ZÀ-ÞĄ-ŽΆ-ΩЀ-Я](?:[^\W\dA-Z]|[\u0300-\u036f]|$))"
    r"(?:(?<=[^\WA-Z].)|(?<=[\u0300-\u036f].))"
    r"|(?<=[.!?][\"”’»)])(?=[\"“«]?[\w¿¡])"
    rf"|(?:(?<=[{SCRIPT_STOPS}৷])|(?<=፡፡)|(?<=[가-힣][.!?]))(?=\w)"
)
# Chinese and Japanese run such marks together, as in ……”“.
BETWEEN_MARKS = r"(?<=[”’…‥—―!?\])\"])(?=[\w“‘\"(\[*`—―])(?<![—―])(?<!\w’)|(?<=[—―])(?![—―])|(?=“)"
