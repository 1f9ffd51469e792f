title: Die Tipp-Maschine
task: |
  Benutze die Matrix rückwärts. Frage nach einem Namen und verzeih dabei Leerzeichen und Großbuchstaben. Gib jede Mischung aus, die dieses Element ergibt, eine pro Zeile, etwa `fire+earth`.

  Gib jede Mischung nur einmal aus. Vorn steht das Element, das in `elements` früher kommt. Geh die Zeilen der Matrix von oben nach unten durch.

  Wenn keine Mischung es ergibt oder es gar kein Element ist, gib `No recipe` aus. In dieser Welt gibt es zwei zusätzliche Rezepte.
explanation: Vorwärts genügt einmal Nachschlagen, rückwärts musst du suchen. Mit einer Datenstruktur lassen sich manche Fragen schnell beantworten und andere nur langsam.
hints:
  - Mach aus dem Namen seine Nummer, falls er eine hat. Durchsuche dann die Matrix nach Zellen mit dieser Nummer.
  - Nimm zwei Schleifen. Lass die innere bei `a` beginnen, wie auf der Seite „Rückblick“. So überspringst du die gespiegelten Zellen.
  - Wenn `recipes[a][b]` die gesuchte Nummer ist, gib `f"{elements[a]}+{elements[b]}"` aus und erhöhe einen Zähler um 1. Gib nach beiden Schleifen `No recipe` aus, wenn der Zähler 0 ist.
mistakes:
  both-halves: Jede Mischung erscheint zweimal, weil du auf beiden Seiten des Spiegels suchst. Lass die innere Schleife bei `a` beginnen.
  skips-diagonal: Du übersiehst `steam+steam`, wo dasselbe Element zweimal vorkommt. Geh jede Zeile durch. Die Zelle dazu liegt auf der Diagonalen. Die innere Schleife muss also bei `a` beginnen, nicht bei `a + 1`.
  unknown-name: "`index` stürzt bei einem Namen ab, der kein Element ist. Prüfe vorher mit `in`."
  untidy-name: Wegen Leerzeichen oder Großbuchstaben wird der Name nicht gefunden. Wende `strip` und `lower` auf die Eingabe an.
original: bdcc68a183c4f298
