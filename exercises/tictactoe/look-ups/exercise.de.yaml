title: Viermal nachgesehen
task: Hier ist noch eine angefangene Partie. Was gibt dieses Programm aus? Gib alle vier Zeilen ein.
explanation: "`board[0][1]` und `board[1][0]` sind verschiedene Zellen. Es kommt also auf die Reihenfolge der Indizes an. In eine leere Zelle zu schauen ist kein Fehler. Du bekommst einfach `None`."
hints:
  - Der erste Index wählt die Zeile, der zweite die Spalte. Beide zählen ab 0.
  - "`board[0][1]` liegt in der obersten Zeile, in der Mitte."
  - "`print` lässt bei einem String die Anführungszeichen weg und zeigt eine leere Zelle als `None`."
wrong:
  ? "None\nX\nO\nX"
  : Du bist zuerst nach rechts gegangen. Der erste Index ist die Zeile. Geh also erst nach unten, dann nach rechts.
original: 5bd3c5d42b620277
