title: Der letzte Treffer
task: |
  Schreibe `find_last(numbers, target)`. Die Funktion gibt den Index des **letzten** Elements zurück, das gleich `target` ist, oder `None`, wenn es keins gibt. Lass die Liste, wie sie ist.

  `find_last([4, 7, 4, 9], 4)` ist 2.
explanation: Du kannst auch rückwärts suchen, vom letzten Index hinunter bis 0. Dann darfst du beim ersten Treffer aufhören.
hints:
  - Der erste Treffer ist vielleicht nicht der letzte, also kannst du dort nicht aufhören.
  - Merke dir den neuesten Treffer in einer Variablen. Was soll sie enthalten, solange es noch keinen gibt?
  - Fang mit `found = None` an. Setze bei jedem Treffer `found = i` und gib die Variable nach der Schleife zurück.
mistakes:
  first-match: Du gibst den ersten Treffer zurück. Weiter hinten kann noch einer kommen.
  forgets: Ein späteres Element, das nicht passt, löscht deine Antwort. Ändere sie nur bei einem Treffer.
  skips-zero: Du verpasst einen Treffer bei Index 0. Wenn du herunterzählst, denk daran, dass ein `range` kurz vor seinem Ende aufhört.
  minus-one: Wenn nichts passt, gib `None` zurück. In Python ist -1 der Index des letzten Elements.
original: 32cc3e175205a702
