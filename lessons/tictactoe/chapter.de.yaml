title: Tic-Tac-Toe
summary: Speichere ein Spielbrett in verschachtelten Listen, schreibe die sieben Regeln des Spiels und spiele es mit der Maus.
glossary:
  list: Mehrere Werte in fester Reihenfolge unter einem Namen, geschrieben in eckigen Klammern. Die Elemente lassen sich ändern.
  index: Die Zahl, die angibt, wo ein Element in einer Liste oder einem Tupel steht. Das erste Element hat den Index 0.
  nested list: Eine Liste, deren Elemente Listen sind, etwa ein Spielbrett aus Zeilen.
  unpacking: Jedes Element eines Tupels oder einer Liste bekommt auf einen Schlag einen eigenen Namen, wie bei `i, j = move`.
  reference: Der Pfeil von einem Namen oder von einem Platz in einer Liste zu einem Wert. `=` kopiert den Pfeil, nicht den Wert.
  alias: Ein zweiter Name für ein und denselben Wert. Was du über den einen Namen änderst, siehst du auch über den anderen.
  shallow copy: Eine neue äußere Liste mit denselben Elementen wie die alte. Listen, die darin stecken, teilen sich die beiden weiterhin.
  deep copy: Eine Kopie, bei der auch die inneren Listen kopiert werden. Änderungen an ihr können das Original deshalb nicht verändern.
  comprehension: Eine Schleife in eckigen Klammern, die eine Liste aufbaut, wie bei `[n * 2 for n in range(3)]`.
  sketch: Ein Programm, das auf einer Zeichenfläche zeichnet. Seine Funktion `setup` läuft einmal, `draw` läuft immer wieder.
phrases:
  list: Liste
  index: Index
  nested list: verschachtelte Liste
  unpacking: Entpacken
  reference: Referenz
  alias: Alias
  shallow copy: flache Kopie
  deep copy: tiefe Kopie
  comprehension: Comprehension
  sketch: Sketch
  O pulls left and X pulls right: O zieht nach links, X nach rechts
original: a18286ada09bc023
