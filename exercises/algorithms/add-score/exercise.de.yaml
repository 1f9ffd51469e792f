title: Ein neuer Highscore
task: |
  `scores` ist geordnet, die **größte** Punktzahl steht vorn. Bring die Zeilen in die richtige Reihenfolge und rücke sie ein, sodass `add_score(scores, score)` eine neue Punktzahl an ihren Platz schiebt.

  Kommt 70 zu `[90, 60, 40]` hinzu, wird daraus `[90, 70, 60, 40]`.
explanation: Das ist eine Runde von Insertionsort. Die Tabelle ist nie lange in Unordnung, also muss sie nie komplett sortiert werden.
hints:
  - Mach die Liste zuerst um eins länger. Lass `j` dann bei ihrem letzten Index beginnen.
  - Zwei Zeilen gehören in die Schleife. Lass eine Punktzahl weiterrücken, bevor du `j` bewegst.
  - Die Reihenfolge ist `def`, `append`, `j =`, `while`, das Weiterrücken, `j -= 1`. Trag die Punktzahl nach der Schleife ein.
mistakes:
  measures-first: Du setzt `j`, bevor die Liste gewachsen ist. Deshalb startet es einen Platz zu früh.
  moves-first: "`j` bewegt sich vor dem Weiterrücken, deshalb wird die falsche Punktzahl kopiert. Das Weiterrücken kommt zuerst."
original: f635a337341763d1
