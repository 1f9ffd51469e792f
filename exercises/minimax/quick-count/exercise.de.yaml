title: Zählen mit einer Memo-Tabelle
task: |
  Eine Memo-Tabelle beschleunigt auch das Zählen der Partien. Fülle die Lücken in `quick_count(board, memo)`.

  Steht das Brett in `memo`, vertrau der Antwort dort. Wenn nicht, berechne sie und speichere sie. Diesmal ist die Tabelle ein Argument, und alle Aufrufe müssen sie sich teilen.
hints:
  - Die Lücken erledigen vier Dinge. Sie sehen in der Tabelle nach, antworten aus ihr, geben sie weiter und schreiben hinein.
  - Die Schlüssel der Tabelle sind Strings. Suche also nach `key` und nicht nach `board`.
  - Prüfe `key in memo` und gib `memo[key]` zurück. Übergib `memo` an den rekursiven Aufruf. Speichere `games` in `memo[key]`.
mistakes:
  new-table: Jeder Aufruf bekommt eine neue, leere Tabelle. Was er lernt, wird also weggeworfen. Gib `memo` selbst weiter.
  board-as-key: Ein Brett ist eine Liste, und eine Liste kann kein Schlüssel in einem Dictionary sein. Nimm den String in `key`.
  returns-table: Du gibst die ganze Tabelle zurück. Gib nur den Eintrag dieses Bretts zurück.
phrases:
  It should also hold the board `{key}`.: Auch das Brett `{key}` sollte darin stehen.
  The entry for `{key}` should be {games}.: Der Eintrag für `{key}` sollte {games} sein.
  "The entry `{key}: {games}` is not a board's key with its number of games.": "Der Eintrag `{key}: {games}` ist nicht der Schlüssel eines Bretts mit der Anzahl seiner Partien."
original: 1e7e03b7c765368b
