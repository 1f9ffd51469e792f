title: Alchemie
summary: Mische Elemente und entdecke neue, erst mit einer Matrix aus Rezepten und dann mit einem Dictionary.
glossary:
  method: Eine Funktion, die zu einem Wert gehört und mit einem Punkt aufgerufen wird, etwa `elements.index("fire")`.
  f-string: Ein String mit einem `f` vor dem ersten Anführungszeichen. Python ersetzt darin jedes `{...}` durch den Wert dessen, was in den Klammern steht.
  matrix: Eine Tabelle von Werten in Zeilen und Spalten. Eine Zelle findest du über ihre Zeilennummer und ihre Spaltennummer.
  symmetric: Bleibt gleich, wenn man Zeilen und Spalten vertauscht. In einer symmetrischen Matrix ist `table[a][b]` immer gleich `table[b][a]`.
  dictionary: Eine Sammlung, die jeden Wert unter einem Schlüssel speichert, sodass du ihn mit diesem Schlüssel nachschlagen kannst. `{}` ist ein leeres Dictionary.
  key: Das, womit du in einem Dictionary einen Wert nachschlägst. Ein Schlüssel kann ein String, eine Zahl oder ein Tupel sein, und jeder kommt nur einmal vor.
  actor: In Pygame Zero ein Bild mit einer Position auf dem Bildschirm. `x` und `y` sagen, wo der Actor ist, und `image` nennt sein Bild.
phrases:
  method: Methode
  f-string: f-String
  matrix: Matrix
  symmetric: symmetrisch
  dictionary: Dictionary
  key: Schlüssel
  actor: Actor
original: 47ae1bb6ebdf2538
