title: De laatste
task: |
  Schrijf `find_last(numbers, target)`. De functie geeft de index terug van het **laatste** element dat gelijk is aan `target`, of `None` als dat er niet is. Laat de lijst zoals hij is.

  `find_last([4, 7, 4, 9], 4)` is 2.
explanation: Je kunt ook achterstevoren zoeken, van de laatste index terug naar 0. Dan mag je bij de eerste treffer stoppen.
hints:
  - De eerste treffer is misschien niet de laatste, dus daar kun je niet stoppen.
  - Onthoud de nieuwste treffer in een variabele. Wat moet daarin staan zolang er nog geen is?
  - Begin met `found = None`. Doe `found = i` bij elke treffer, en geef die waarde na de lus terug.
mistakes:
  first-match: Je geeft de eerste treffer terug. Verderop kan er nog een zijn.
  forgets: Een later element dat geen treffer is, wist je antwoord. Verander het alleen bij een treffer.
  skips-zero: Je mist een treffer op index 0. Als je terugtelt, denk er dan aan dat een `range` vlak voor zijn einde stopt.
  minus-one: Geef `None` terug als er geen treffer is. In Python is -1 de index van het laatste element.
original: 32cc3e175205a702
