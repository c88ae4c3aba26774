# Only the start of a sentence explains their capital. Without this list, every function word counts.
openers: >-
  Aber Als Also Am An Auch Auf Bei Da Dann Das Dass Dem Den Denn Der Deshalb Die Dies Diese Dieser
  Dieses Doch Dort Du Ein Eine Er Es Für Heute Hier Ich Im In Jetzt Man Mit Nach Nun So Und Von Warum
  Was Wenn Wer Wie Wir Zu
