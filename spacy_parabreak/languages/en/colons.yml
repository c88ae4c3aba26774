# Before plain words, a colon ends a sentence only if one of its last four words is among these.
announcers: >-
  below following follows here read reads ran said say saying says stated states these this thus
  words write writes wrote
