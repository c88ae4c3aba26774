# The words that shape a title. xx/phrases.yml explains the keys.
and: 및
# Particles stand alone after a word in another script.
other: 은 는 이 가 을 를 의 에 에서 로 으로 와 과 도 수 것 등 있는 있다 없는 대한 위한 통해 음 어
shapes:
  verb: .(다|며|면|지만|[하되]고|[하되]는|하여|해서|[어아해세]요)$
  adverb: .(을|를|은|는|에서|으로|에게|에는|에)$
