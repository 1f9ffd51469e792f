title: Waar loopt het weer dood?
task: "Het eerste vakje dat een `x` krijgt, is `(0, 2)`. Welk vakje krijgt de tweede? Typ het als `(row, column)`: eerst de rij, dan de kolom."
explanation: De zoektocht loopt rij 2 helemaal af, zo voorbij de afslag die naar de uitgang leidt.
hints:
  - Terug op rij 0, kolom 1 is er nog een weg omlaag. Ga daarna steeds naar rechts als dat kan.
wrong:
  (0, 1): Dat vakje krijgt alleen een `x` als alle vier de richtingen mislukken, en omlaag kan nog.
  (3, 0): Rechts wordt eerder geprobeerd dan omlaag, dus die kant gaat de zoektocht nooit op.
  (0, 5): Die doodlopende gang wordt daarna gevonden. Op rij 2, kolom 4 wordt rechts eerder geprobeerd dan omhoog.
original: c52e4b81766fa09c
