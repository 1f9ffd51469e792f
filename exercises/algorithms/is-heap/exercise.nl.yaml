title: Is het een heap?
task: Schrijf `is_heap(items)`. De functie geeft `True` terug als geen enkel element in de lijst kleiner is dan zijn ouder, en anders `False`. Een kind mag gelijk zijn aan zijn ouder, en een lege lijst is een heap. Laat de lijst zoals hij is.
explanation: Elke gesorteerde lijst is een heap, maar de meeste heaps zijn niet gesorteerd. Juist door die soepelere regel is een heap snel bij te houden.
hints:
  - Sommige elementen hebben twee kinderen, sommige één en sommige geen. Maar op de wortel na hebben ze allemaal precies één ouder.
  - De ouder van index `i` staat op `(i - 1) // 2`. Welke index moet je overslaan?
  - Loop met een lus door `range(1, len(items))`. Geef `False` terug als een element kleiner is dan zijn ouder, en `True` na de lus.
mistakes:
  sorted-only: Een heap hoeft niet gesorteerd te zijn. Vergelijk elk element met zijn ouder, en niet met zijn buur.
  wrong-parent: De ouder van index `i` staat op `(i - 1) // 2`. Met `i // 2` krijgt index 2 de verkeerde.
  no-ties: Een kind mag gelijk zijn aan zijn ouder. Alleen een kleiner kind overtreedt de regel.
  root-too: De wortel heeft geen ouder. Voor index 0 komt er -1 uit de formule, en dat is het laatste element. Begin bij 1.
original: 0dc2f835f4d9e937
