title: "Herausforderung: Zeig dem Ork den Weg"
task: |
  Schreibe `find_path(terrain, start, goal)`. Die Funktion gibt einen kürzesten Pfad als Liste von Kacheln zurück, die mit `start` beginnt und mit `goal` endet. Sind mehrere gleich kurz, ist jeder recht. Gibt es kein Durchkommen, gibt sie `[]` zurück.

  Beide Kacheln sind freier Boden, und es kann dieselbe Kachel sein. Du kannst `open_neighbours(terrain, tile)` aufrufen, ohne es noch einmal zu schreiben. Lass die Karte, wie sie ist.

  Wenn die Funktion die Prüfung besteht, drücke auf **Mit meiner Funktion spielen**.
explanation: "Eine Warteschlange, ein Dictionary und ein Gitter: drei Dinge aus früheren Kapiteln, und schon findet der Ork dich überall."
hints:
  - Starte eine Breitensuche am Ziel und notiere in `came_from`, von wo aus jede Kachel gefunden wurde.
  - "Wenn die Warteschlange leer ist: Woran erkennst du, ob die Suche je den Start erreicht hat?"
  - Steht `start` nicht in `came_from`, gib `[]` zurück. Sonst beginne mit `[start]` und häng immer wieder `came_from` der letzten Kachel an, bis sie das Ziel ist.
mistakes:
  no-way: Ist der Weg versperrt, kommt eins der Enden nie in `came_from`. Prüfe das und gib `[]` zurück.
  backwards: Dein Pfad führt vom Ziel zum Start. Dreh ihn um oder suche vom anderen Ende aus.
  stack: Dein Pfad kommt an, aber nicht auf dem kürzesten Weg. Nimm die Kacheln vorn aus der Warteschlange, mit `popleft`.
  no-start: In deinem Pfad fehlt die Kachel, auf der der Ork steht. Beginne ihn mit `start`.
phrases:
  A path should be a list of tiles.: Ein Pfad sollte eine Liste von Kacheln sein.
  There is a way through here.: Hier gibt es einen Weg hindurch.
  It should run from {start} to {goal}.: Der Pfad sollte von {start} nach {goal} führen.
  There is a path of {len(expected)} tiles.: Es gibt einen Pfad der Länge {len(expected)}, in Kacheln gezählt.
  There is no way through here.: Hier gibt es kein Durchkommen.
  Each tile should be `(row, column)`.: Jede Kachel sollte die Form `(row, column)` haben.
  There is no step from {here} to {there}.: Von {here} nach {there} führt kein Schritt.
original: bd3df297f3e1f740
