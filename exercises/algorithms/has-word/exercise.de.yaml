title: Sieh in ein einziges Fach
task: |
  Schreibe `has_word(buckets, word)`. Die Funktion gibt `True` zurück, wenn das Wort in dem Fach liegt, in das es gehört, und sonst `False`. Sieh nur in diesem Fach nach und verändere nichts.

  Du kannst `hash_of` aufrufen, ohne es noch einmal zu schreiben. Es gibt mindestens ein Fach, aber es müssen nicht fünf sein.
explanation: Bei genug Fächern liegen in jedem nur ein oder zwei Wörter. Eine Suche in einer Million Wörtern dauert dann kaum länger als eine in zehn.
hints:
  - Mach dieselbe Rechnung, mit der das Wort einsortiert wurde.
  - Der Hashwert kann viel größer sein als der letzte Index. Nimm seinen Rest beim Teilen durch die Anzahl der Fächer.
  - Der Platz ist `hash_of(word) % len(buckets)`. Prüfe mit `in`, ob `word` in diesem Fach liegt, und gib das Ergebnis zurück.
mistakes:
  every-bucket: Du durchsuchst jedes Fach. So hast du ein Wort gefunden, das absichtlich ins falsche gelegt wurde. Lass den Hashwert ein Fach auswählen.
  always-five: Es müssen nicht fünf Fächer sein. Teile durch `len(buckets)`.
  any-word: In diesem Fach kann ein anderes Wort gelandet sein. Prüfe, ob genau dieses Wort da ist.
original: 44eb33aa4d173683
