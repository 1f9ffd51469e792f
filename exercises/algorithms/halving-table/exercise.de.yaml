title: Verfolge die Suche
task: Sei du der Computer. Jede Zeile der Tabelle ist eine Codezeile, die einer Variablen einen Wert gibt. Schreibe diesen Wert ins Kästchen.
explanation: Drei Blicke haben gereicht. Jeder hat die Hälfte der übrigen Plätze weggeworfen.
hints:
  - Die sieben Karten liegen auf den Plätzen 0 bis 6. Denk daran, dass `//` abrundet.
  - Ist die Karte in der Mitte zu klein, rückt `low` auf den Platz dahinter.
original: cce59ae714278fcd
