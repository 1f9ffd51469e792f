title: Einmal um den Ring
task: Fülle die Lücken. `in_order(slots, front, back)` soll die Elemente eines Ringpuffers zurückgeben, das älteste zuerst. Der Ring kann beliebig groß sein. Sind beide Zeiger gleich, ist die Warteschlange leer.
hints:
  - Beginne beim ältesten Element. Hör auf, wenn du den nächsten freien Platz erreichst.
  - Nach dem letzten Platz muss `index` wieder auf 0 springen.
  - Addiere in Klammern eins und bilde dann mit `% len(slots)` den Rest.
mistakes:
  no-wrap: Dein Index läuft über das Ende der Liste hinaus. Hol ihn mit `%` an den Anfang zurück. Setze dabei Klammern um `index + 1`, sonst rechnet Python zuerst das `%` aus.
  from-zero: Das älteste Element liegt nicht immer auf Platz 0. Ein Zeiger sagt, wo es ist.
  wrong-way: Du hast die freien Plätze gesammelt. Die Warteschlange beginnt bei `front` und endet direkt vor `back`.
  always-six: Nicht jeder Ring hat sechs Plätze. Nimm `len(slots)`.
original: 1ac6a39291c28dd8
