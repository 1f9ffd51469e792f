title: Baue die Schleife
task: |
  Bring die Zeilen von `run()` in die richtige Reihenfolge und rücke sie ein. Die Funktion richtet ein Spiel ein und begrüßt den Spieler. Dann spielt sie Zug um Zug, bis der Spieler gewinnt oder aufhört.

  Die anderen vier Funktionen sind schon für dich da.
explanation: "Das ist das ganze Spiel. Beachte: `run` weiß nichts von der Tastatur, den Hinweisen oder den Meldungen. Es sagt nur, wer an der Reihe ist."
hints:
  - Welche Zeilen kommen einmal dran und welche in jedem Durchlauf?
  - Eine Variable muss ihren Wert bekommen, bevor sie benutzt wird. Ein `render` ist die Begrüßung, gehört also vor die Schleife.
  - Nach dem `def` kommen `init`, `render` und das `while`. In der Schleife kommen `process_input`, `update` und `render`.
mistakes:
  render-too-soon: "Deine Schleife zeigt den Zustand an, bevor sie ihn aktualisiert. So sieht der Spieler den alten Status. Die Reihenfolge ist: einlesen, aktualisieren, anzeigen."
  render-after-input: Der Spieler muss raten, bevor er die Begrüßung sieht, und jeder Hinweis kommt einen Zug zu spät. Zeige erst den Zustand an und frage dann nach einem Versuch.
  render-outside: Das letzte `render` steht außerhalb der Schleife, also bekommt der Spieler keine Hinweise. Rücke es ein, damit es in jedem Durchlauf ausgeführt wird.
  update-first: Eine Variable wird benutzt, bevor sie einen Wert hat. `init` muss den Zustand liefern und `process_input` den Versuch, bevor sie irgendwo gebraucht werden.
phrases:
  The player types: Der Spieler gibt ein
original: 28bcd34fe8e5e837
