title: Hebe alle ab
task: Bring die Zeilen in die richtige Reihenfolge und rücke sie ein. `pop_all(slots, top)` soll abheben, bis der Stapel leer ist. Die Funktion soll eine Liste der Elemente zurückgeben, in der Reihenfolge, in der sie abgehoben wurden.
hints:
  - Erzeuge die leere Liste vor der Schleife und gib sie nach der Schleife zurück.
  - Zwei Zeilen gehören in die Schleife. Zusammen ergeben sie einen Pop.
  - "`top` zeigt auf einen freien Platz. Zieh erst eins ab und lies dann."
mistakes:
  read-first: Du liest, bevor du den Zeiger bewegst. So erwischst du den freien Platz über dem Stapel. Ein Pop zieht zuerst eins ab.
  early-return: Dein `return` steht in der Schleife, also ist nach einem Pop Schluss. Rücke es so weit ein wie das `while`.
  read-once: Deine Schleife schiebt den Zeiger ganz nach unten, ohne zu lesen. Rücke die `append`-Zeile ein, damit sie jedes Mal ausgeführt wird.
original: 24f2afbde867dfd6
