# Verbs that tie a name to the quotation before it, as in: "Why?" Tom asked.
tag_verbs: >-
  added adds answered asked asks began called cried cries demanded echoed enquired exclaimed gasped
  inquired insisted interrupted murmured muttered persisted pleaded protested repeated replied
  retorted said says screamed shouted snapped stammered suggested urged whispered wondered yelled
# Words that may follow such a verb inside the tag, besides adverbs in -ly.
tag_links: again aloud as at from in of to when while with
