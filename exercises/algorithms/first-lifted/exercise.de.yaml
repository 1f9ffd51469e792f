title: Wer muss zuerst gehen?
task: Die erste Dame kommt auf Zeile 0, Spalte 0. Mach im Kopf weiter. In welcher Zeile wird zum ersten Mal eine Dame wieder weggenommen?
explanation: Mit Damen auf `(0, 0)` und `(1, 2)` ist die ganze Zeile 2 angegriffen. Dieser Aufruf gibt `False` zurück, also zieht die Dame in Zeile 1 weiter.
hints:
  - "Suche das erste sichere Feld in Zeile 1. Wenn dort eine Dame steht: Ist dann irgendein Feld in Zeile 2 sicher?"
wrong:
  "0": Sie kommt auch noch dran. Backtracking nimmt immer die letzte Wahl zuerst zurück.
  "2": Die Suche bleibt zwar in Zeile 2 stecken, aber dort hat sie keine Dame aufgestellt, die sie wegnehmen könnte.
  "3": Die Suche bleibt stecken, bevor sie Zeile 3 erreicht.
original: 713fe2e8dc7d1248
