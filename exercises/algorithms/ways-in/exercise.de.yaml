title: Zwei nach unten, zwei nach rechts
task: Welchen Wert bekommt `ways[2][2]`?
explanation: Drei Wege kommen von oben und drei von links, das macht 6.
hints:
  - Zeile 0 besteht nur aus Einsen. Zeile 1 beginnt mit 1, 2, 3. Berechne jetzt Zeile 2.
wrong:
  "4": Jeder Weg hat vier Schritte, aber wie viele Wege gibt es? Addiere die Zelle darüber und die Zelle links daneben.
  "2": Das ist `ways[1][1]`. Zeilen und Spalten zählen ab 0.
  "3": Drei Wege kommen von oben. Wie viele kommen außerdem von links?
original: 90691eb4ee9f91d2
