title: Eine Galerie der Algorithmen
summary: Sieh dir die klassischen Verfahren zum Suchen, Sortieren und Erkunden an und führe dann mit einem davon den Ork zur Heldin.
glossary:
  algorithm: Ein Verfahren, um ein Problem zu lösen, in so genauen Schritten, dass ein Computer ihnen folgen kann.
  linear search: Etwas finden, indem man der Reihe nach jedes Element ansieht.
  pass: Ein Gang durch eine Liste, von einem Ende in Richtung des anderen.
  pivot: Das Element, mit dem Quicksort die anderen vergleicht, um sie in kleinere und größere aufzuteilen.
  linked list: Eine Kette von Objekten, von denen jedes einen Wert und einen Verweis auf das nächste enthält.
  search tree: Ein Baum, in dem alles links von einem Knoten kleiner ist als er und alles rechts von ihm größer.
  root: Der Knoten, bei dem ein Baum beginnt. Von ihm aus ist jeder andere Knoten erreichbar.
  traversal: Ein Rundgang, der jeden Knoten eines Baums besucht.
  heap: Ein Baum, der in einer Liste steckt und in dem kein Kind kleiner ist als sein Elternknoten. Das kleinste Element steht immer vorn.
  priority queue: Eine Sammlung, aus der das dringendste Element zuerst herauskommt, egal wann es hineingelegt wurde.
  hash function: Eine Funktion, die aus einem Wert eine Zahl macht. Die Zahl sagt, wo er aufbewahrt wird. Derselbe Wert ergibt immer dieselbe Zahl.
  graph: Eine Menge von Orten, den Knoten, und die Verbindungen zwischen ihnen, die Kanten.
  breadth-first search: Erst alles erkunden, was einen Schritt entfernt ist, dann alles, was zwei Schritte entfernt ist, und so weiter. Dazu dient eine Warteschlange.
  depth-first search: Beim Erkunden einem Weg so weit wie möglich folgen und erst umkehren, wenn es nichts Neues mehr gibt.
  backtracking: Eine Wahl treffen, sehen, wohin sie führt, und sie zurücknehmen, wenn sie zu nichts führt.
  dynamic programming: Zuerst kleine Probleme lösen und ihre Antworten in einer Tabelle aufheben, um daraus größere Antworten zu bauen.
  edit distance: Die kleinste Zahl von Buchstaben, die du einfügen, löschen oder ersetzen musst, um aus einem Wort ein anderes zu machen.
phrases:
  algorithm: Algorithmus
  linear search: lineare Suche
  pass: Durchgang
  pivot: Pivot
  linked list: verkettete Liste
  search tree: Suchbaum
  root: Wurzel
  traversal: Traversierung
  heap: Heap
  priority queue: Prioritätswarteschlange
  hash function: Hashfunktion
  graph: Graph
  breadth-first search: Breitensuche
  depth-first search: Tiefensuche
  backtracking: Backtracking
  dynamic programming: dynamische Programmierung
  edit distance: Editierdistanz
original: 12b4b7f1f27a38f0
