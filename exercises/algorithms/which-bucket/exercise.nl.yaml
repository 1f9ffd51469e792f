title: Welk bakje?
task: Aan het eind zoekt het programma naar “bee”. Wat is het nummer van het bakje waarin het zoekt?
explanation: 2 + 5 + 5 is 12, en `12 % 5` is 2. Dat bakje is leeg, dus het antwoord is `False`, zonder dat er één woord is vergeleken.
hints:
  - De letter b is 2, en e is 5. Tel alle drie de letters op, en neem dan de rest na deling door 5.
wrong:
  "12": Dat is de hash. Er zijn maar vijf bakjes, dus neem `12 % 5`.
  "4": Hier telt a als 1, dus b is 2 en e is 5.
original: fcff1a2bed48a257
