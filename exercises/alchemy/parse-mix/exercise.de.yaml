title: Zwei saubere Namen
task: |
  Schreibe `parse_mix(text)`. Die Funktion gibt ein Tupel mit den beiden Namen zurück, in Kleinbuchstaben und ohne Leerzeichen drumherum. `" Water + FIRE"` ergibt also `("water", "fire")`.

  Es muss genau ein `+` geben, mit einem Namen auf jeder Seite. Sonst gib `None` zurück. Ein Leerzeichen mitten im Namen, wie bei `hot spring` (heiße Quelle), bleibt erhalten.
explanation: Räume die Eingabe einmal auf, gleich an der Tür. Dann muss sich der Rest des Spiels nie um Leerzeichen oder Großbuchstaben kümmern.
hints:
  - Wandle den Text in Kleinbuchstaben um und zerlege ihn am `+`. Wie viele Teile sollte eine gültige Mischung haben?
  - Gib `None` zurück, wenn `len(parts)` nicht 2 ist. Entferne dann bei jedem Teil einzeln die Leerzeichen an den Enden.
  - Sind die Leerzeichen weg, ist ein fehlender Name `""`. Gib `None` zurück, wenn einer der beiden leer ist, und sonst `(first, second)`.
mistakes:
  strips-whole-text: Die Leerzeichen neben dem `+` sind noch da. `strip` säubert nur die beiden Enden eines Strings. Wende es also nach dem Zerlegen auf jeden Teil an.
  keeps-capitals: Die Großbuchstaben sind noch da. Nimm `lower()` und hebe den neuen String auf, den es zurückgibt. Den alten ändert es nicht.
  empty-name: Auch wenn neben dem `+` nichts steht, entstehen zwei Teile. Entferne die Leerzeichen und stelle dann sicher, dass kein Teil `""` ist.
  extra-pieces: Drei Namen sind keine Mischung. Prüfe, ob es genau zwei Teile sind.
  removes-all-spaces: Du hast auch die Leerzeichen mitten im Namen entfernt. `strip` nimmt sie nur an den Enden weg.
  returns-list: "Die Namen stimmen, aber sie stehen in einer Liste. Gib ein Tupel zurück: `(first, second)`."
original: 54d0977c98187a83
