# Symbols whose case is their meaning: mW is not MW. They are listed in lower case and never changed.
symbols: >-
  cm db dl gb gbps ghz hz kb kbps kcal kg khz kj km kpa kv kw kwh mah mb mbps mcg mg mhz ml mm mmhg
  mmol mpa mph mv mw mwh nm ns ppm rpm tb µg µl µm μg μl μm
# These are words or initials too, and count as symbols only after a figure.
after_figures: cc cl ft g h k l lb lbs m ma min mol ms ng oz pa s t v w
