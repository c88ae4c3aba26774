# Phrases are parted by commas, and match in any case after a first capital.
# These open a letter, with or without a name.
greetings: Dear, Dearest, My dear, Hi, Hello, Hey, Greetings, Good morning, Good afternoon, Good evening, To whom it may concern
# Small words that may stand among the names after a greeting.
addressees: all, and, both, colleagues, customer, everybody, everyone, folks, friend, friends, guys, madam, members, or, parents, sir, sirs, team, there, again
# These close nothing but a letter.
sign_offs: >-
  All the best, Best regards, Best wishes, Kind regards, Kindest regards, Regards, Respectfully yours,
  Sincerely, Sincerely yours, Warm regards, Warm wishes, Warmest regards, With best regards,
  With best wishes, With kind regards, With love, Lots of love, Yours faithfully, Yours sincerely,
  Yours truly, Thanks and regards
# These close a text only if it opened with a greeting.
casual_sign_offs: >-
  Best, Cheers, Love, Many thanks, Respectfully, See you soon, Speak soon, Take care, Talk soon,
  Thank you, Thanks, Thanks again, Thanks in advance, Warmly, With thanks, Yours
