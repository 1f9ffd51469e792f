title: Wie viele Höhlen?
task: |
  Ein Steinschlag hat einige Tunnel verschüttet. Schreibe `count_caves(rooms)`, wobei `rooms` die Nachbarn jedes Raums nennt. Die Funktion gibt zurück, wie viele getrennte Höhlen es gibt. Zwei Räume gehören zur selben Höhle, wenn du vom einen zum anderen gehen kannst.

  Jeder Tunnel führt in beide Richtungen. Ein Raum ohne Tunnel ist eine Höhle für sich. Lass `rooms`, wie es ist.
explanation: Hier taugen beide Arten der Suche, weil die Reihenfolge keine Rolle spielt. Auf einem Gitter ist das die Flutfüllung aus Domino.
hints:
  - Eine Suche von einem Raum aus findet seine ganze Höhle und sonst nichts.
  - Geh alle Räume durch. Wurde einer noch nicht gesehen, muss er in einer neuen Höhle liegen.
  - Kopiere `explore` von dieser Seite und definiere es in deiner Funktion. Addiere für jeden Raum, der nicht in `seen` steht, 1 zu deinem Zähler und erkunde von ihm aus.
mistakes:
  one-step: Du markierst die Nachbarn eines Raums, aber nicht deren Nachbarn. Erkunde weiter, bis du die ganze Höhle gesehen hast.
  every-room: Du zählst jeden Raum. Zähle nur die, die keine frühere Suche erreicht hat.
  skips-lonely: Auch ein Raum ohne Tunnel zählt als Höhle.
original: d065adca23ed2adf
