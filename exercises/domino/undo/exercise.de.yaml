title: Ein Rückgängig-Knopf
task: |
  Hinter jedem Rückgängig-Knopf steckt ein Stapel. Schreibe ein Programm, das ein Wort nach dem anderen einliest, bis `done` (fertig) kommt.

  - Bei `undo` (rückgängig) nimmst du das neueste Wort zurück, das noch da ist, und gibst es aus. Ist keines mehr da, gibst du `empty` (leer) aus.
  - Jedes andere Wort merkst du dir und gibst nichts aus.

  Die Eingaben `red`, `blue`, `undo`, `undo`, `undo`, `done` führen zu den Ausgaben `blue`, `red` und `empty`, jede in einer eigenen Zeile.
hints:
  - Speichere die Wörter in einer Liste. Lege sie mit `append` ab und nimm sie mit `pop` zurück.
  - "Neben `done` gibt es drei Fälle: ein gewöhnliches Wort, `undo`, wenn noch Wörter da sind, und `undo`, wenn keine mehr da sind."
  - Prüfe innerhalb von `if word == "undo":` erst `len(words) == 0`, bevor du abhebst. Setze das `append` in ein `else`.
mistakes:
  underflow: Das ist ein Unterlauf. Du hast von einer leeren Liste abgehoben. Prüfe vorher ihre Länge und gib `empty` aus.
  oldest-first: Du hast das älteste Wort zurückgenommen, wie bei einer Warteschlange. `pop()` mit leeren Klammern nimmt das neueste.
  only-looks: "`words[-1]` sieht sich das oberste Wort an, lässt es aber liegen. `pop()` nimmt es auch herunter."
  pushes-undo: Auch das Wort `undo` landet auf deinem Stapel. Lege nur in einem `else` etwas ab.
original: 8f6d6161a71ab36a
