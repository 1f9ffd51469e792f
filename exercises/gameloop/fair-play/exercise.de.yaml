title: Sorge für ein faires Spiel
task: In diesem Teil des Spiels steckt der Fehler, den du gerade gejagt hast, und noch ein zweiter. Behebe den, den du kennst, und drücke dann auf **Prüfen**. **Diesen Fall durchgehen** hilft dir, den anderen zu erwischen.
explanation: Ein falsches Wort und ein `=` zu viel. Keins von beiden führte zum Absturz, und beide haben eine Spur hinterlassen, die du zurückverfolgen konntest.
hints:
  - Die Geheimzahl soll nach jedem Zug dieselbe sein. Lies bei jedem `return` den zweiten Wert.
  - Probiere jetzt einen Versuch, der genau stimmt. Bei welchem `return` landet er?
  - Die Zeile mit `"lower"` soll `secret` zurückgeben. Und `<=` ist auch wahr, wenn zwei Zahlen gleich sind. Nimm also `<`.
mistakes:
  cannot-win: Die Geheimzahl bleibt jetzt, wie sie ist. Aber niemand kann gewinnen! Geh schrittweise durch, was bei einem Volltreffer passiert.
  still-cheats: Der Spieler kann jetzt gewinnen, aber ein zu hoher Versuch wird immer noch zur neuen Geheimzahl. Sieh dir an, was die Zeile mit `"lower"` zurückgibt.
original: c8cf7af25b213726
