title: Ein Pop zu viel
task: Nach drei Pops ist `top` gleich 0. Was macht der vierte Pop?
options:
  - id: It stops the program with an `IndexError`.
    text: Er stoppt das Programm mit einem `IndexError`.
    reason: Das wäre hilfreich! Aber rechne das neue `top` aus. Ist das ein Index, den Python ablehnt?
  - id: It hands back `None`.
    text: Er gibt `None` zurück.
    reason: Auf keinem Platz steht `None`. Ein Pop bewegt nur den Zeiger, also sind alle drei Farben noch da.
  - id: It hands back `"blue"` again.
    text: Er gibt noch einmal `"blue"` zurück.
    reason: "`top` wird zu -1, und `slots[-1]` ist der letzte Platz. Du bekommst einen veralteten Wert und keine Warnung. So ein stiller Fehler ist schwerer zu finden als einer mit Fehlermeldung."
  - id: It hands back `"red"` again.
    text: Er gibt noch einmal `"red"` zurück.
    reason: Das liegt auf Platz 0. Aber `pop` zieht vor dem Lesen eins ab, und nichts hält es bei 0 auf.
original: 88da5ab2b4372a94
