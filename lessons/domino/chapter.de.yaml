title: Domino
summary: Lege eine Spur aus Dominosteinen und wirf sie dann mithilfe eines Stapels um.
glossary:
  stack: Eine Sammlung, bei der das zuletzt abgelegte Element zuerst wieder herauskommt, wie bei einem Stapel Teller.
  push: Ein Element oben auf einen Stapel legen.
  pop: Das oberste Element von einem Stapel nehmen und zurückgeben.
  pointer: Eine Variable, die einen Index enthält und so einen Platz in einer Liste markiert.
  overflow: Etwas zu einem Stapel oder einer Warteschlange hinzufügen, obwohl kein Platz mehr frei ist.
  underflow: Etwas aus einem leeren Stapel oder einer leeren Warteschlange entnehmen.
  queue: Eine Sammlung, bei der das zuerst eingefügte Element auch zuerst wieder herauskommt, wie bei Leuten, die an der Kasse anstehen.
  lookup table: Eine Liste oder ein String mit fertigen Antworten. Du berechnest einen Index und liest dort die Antwort ab.
  flood fill: Alle Zellen finden, die von einer Startzelle aus erreichbar sind. Die Suche breitet sich dazu von Nachbar zu Nachbar aus.
phrases:
  stack: Stapel
  push: ablegen (Push)
  pop: abheben (Pop)
  pointer: Zeiger
  overflow: Überlauf
  underflow: Unterlauf
  queue: Warteschlange
  lookup table: Nachschlagetabelle
  flood fill: Flutfüllung
  Black's trail: Spur von Schwarz
  White's trail: Spur von Weiß
original: 131fd1038a8c64b4
