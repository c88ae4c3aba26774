# Where a sentence is likely to end in text without punctuation: after a polite verb ending that no
# particle carries on.
sentence_end: "(?:ます|ました|ません|ましょう|です|でした|でしょう|ください)[かねよ]?(?![がかねよのけとでし、])"
