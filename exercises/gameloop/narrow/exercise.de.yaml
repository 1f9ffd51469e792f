title: Kreise die Zahl ein
task: |
  Ein echter Spieler kann die Geheimzahl nicht sehen. Er hat nur den Status, `"lower"` oder `"higher"`.

  Fülle die Lücken so, dass `narrow` den Bereich zurückgibt, der nach einem Versuch noch möglich ist. `narrow(1, 10, 5, "lower")` gibt `(1, 4)` zurück.
explanation: Auch wenn du nur den Status kennst, kannst du den Bereich halbieren. Mehr braucht ein Bot nicht.
hints:
  - Jeder Hinweis verschiebt nur eine Grenze des Bereichs. Die andere bleibt, wo sie ist.
  - Nach `"lower"` liegt die Geheimzahl unter der geratenen Zahl. Wie groß kann sie höchstens sein?
  - Nach `"lower"` reicht der Bereich von `low` bis `guess - 1`. Nach `"higher"` beginnt er eins über der geratenen Zahl.
mistakes:
  keeps-the-guess: Dein Bereich enthält noch die geratene Zahl, obwohl du weißt, dass sie falsch ist. Geh um eins an ihr vorbei, sonst probiert ein Bot diese Zahl vielleicht ewig.
  wrong-half: Du behältst die falsche Hälfte. `"lower"` heißt, dass die Geheimzahl unter der geratenen Zahl liegt. Es verschiebt sich also die Obergrenze.
  forgets: Du gehst zurück auf 1 oder 10 und vergisst damit die früheren Hinweise. Die Grenze, die sich nicht verschiebt, ist `low` oder `high`.
original: 8ee79fdd5ace1578
