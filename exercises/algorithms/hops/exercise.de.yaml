title: Wie viele Tunnel?
task: |
  Schreibe `hops(cave, start)`. Die Funktion gibt ein Dictionary zurück, das für jeden erreichbaren Raum die kleinste Zahl von Tunneln ab `start` nennt. Der Start selbst bekommt 0. Lass Räume weg, die nicht erreichbar sind, und verändere die Höhle nicht.

  Für `{"A": ["B"], "B": ["A", "C"], "C": ["B"]}` und `"A"` ist das Ergebnis `{"A": 0, "B": 1, "C": 2}`.
explanation: Wenn die Breitensuche einen Raum zum ersten Mal findet, ist sie auf einem kürzesten Weg gekommen. Deshalb muss nie eine Entfernung geändert werden.
hints:
  - Geh von der Suche auf dieser Seite aus. Dein Dictionary kann die Arbeit von `seen` übernehmen.
  - Ein neuer Nachbar ist einen Tunnel weiter entfernt als der Raum, von dem aus du ihn gefunden hast.
  - "Fang mit `distance = {start: 0}` an. Steht ein Nachbar nicht darin, speichere `distance[room] + 1` und stell den Nachbarn in die Warteschlange."
mistakes:
  stack: Du nimmst den neuesten Raum zuerst. So findest du einen Raum vielleicht auf einem Umweg. Nimm den ältesten, mit `popleft`.
  counts-rooms: Deine Zahl wächst mit jedem Raum, den du besuchst. Die Entfernung eines Nachbarn ist die des Raums, von dem aus er gefunden wurde, plus 1.
  neighbours-only: Du kommst nie über die Nachbarn des Starts hinaus. Stell jeden neuen Raum in die Warteschlange.
original: 4f34e7ccd2341e96
