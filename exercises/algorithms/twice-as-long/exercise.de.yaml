title: Doppelt so viele Elemente
task: Die binäre Suche braucht für 1.000 Elemente höchstens 10 Blicke. Wie viele braucht sie höchstens für 2.000?
explanation: Die Liste zu verdoppeln, kostet nur einen Blick mehr.
hints:
  - Wie viele der 2.000 sind nach dem ersten Blick noch übrig?
wrong:
  "20": So wächst die lineare Suche. Hier wirft ein einziger Blick die Hälfte der Elemente weg.
  "10": Ein Blick macht aus 2.000 Elementen 1.000, und die brauchen vielleicht alle 10.
original: c6f85cb0460d23b4
