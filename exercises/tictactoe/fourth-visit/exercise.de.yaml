title: Der vierte Besuch
task: Die Abfrage läuft neunmal. Klicke auf die Zelle, die sie beim **vierten** Mal liest.
explanation: Nach der obersten Zeile wird `i` zu 1, und `j` beginnt wieder bei 0. Die Schleifen gehen Zeile für Zeile vor, so wie du eine Seite liest.
hints:
  - Die innere Schleife läuft ganz bis zum Ende, bevor die äußere weitergeht.
  - Bei den ersten drei Besuchen ist `i` gleich 0. Welche Werte haben `i` und `j` danach?
wrong:
  0, 1: Das wäre richtig, wenn wir die Spalten hinuntergingen. Aber `i` bleibt stehen, während `j` die Werte 0, 1 und 2 durchläuft.
  1, 2: Die innere Schleife kehrt nicht um. Sie beginnt in jeder Zeile wieder bei 0.
  1, 1: Das ist der fünfte Besuch. Wenn `i` zu 1 wird, beginnt `j` wieder bei 0.
original: 333dd00d969b9acb
