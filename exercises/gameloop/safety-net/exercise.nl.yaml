title: In het vangnet
task: Wat print dit programma? Typ elke regel.
explanation: '`int("4")` lukt, dus `total` wordt 4. `int("2.5")` werpt een `ValueError` op, dus Python slaat de rest van het `try`-blok over. De 1 wordt er nooit bij opgeteld, en `added` wordt nooit geprint.'
hints:
  - "`int` accepteert alleen tekst die een geheel getal is. Is `2.5` dat?"
  - Als een regel mislukt, wordt de rest van het `try`-blok overgeslagen. Regels die al zijn uitgevoerd, worden niet teruggedraaid.
original: 4ad7adb50a2ebee9
