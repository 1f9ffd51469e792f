title: Sag es dem Spieler
task: |
  Schreibe `render(status, secret)`. Die Funktion gibt eine Zeile aus und hat keinen Rückgabewert. So lauten die Zeilen, wenn die Geheimzahl 5 ist.

  | Status | Ausgabe |
  |---|---|
  | `None` | `I am thinking of a number from 1 to 10.` |
  | `"lower"` | `My number is lower.` |
  | `"higher"` | `My number is higher.` |
  | `"win"` | `You win! It was 5` |
  | `"end"` | `Goodbye! It was 5` |

  Bei jedem anderen Status löst sie einen `ValueError` aus.
explanation: Alles, was der Spieler vom Spiel sieht, steht jetzt an einer Stelle. Du könntest es übersetzen, ohne eine Regel anzufassen.
hints:
  - "Die Funktion ist aufgebaut wie `show_face`: fünf Zweige und dann ein `else`."
  - '`print("It was", secret)` gibt die Wörter, ein Leerzeichen und die Zahl aus.'
  - Ergänze je ein `elif` für `"higher"`, `"win"` und `"end"`. Schreibe unter `else:` die Zeile `raise ValueError("Unknown status")`.
mistakes:
  stays-quiet: Ein unbekannter Status rutscht unbemerkt durch. Setze ans Ende ein `else` mit `raise`. Eine Warnung auszugeben reicht nicht.
  always-five: Deine Funktion sagt 5, egal wie die Geheimzahl lautet. Gib die Variable `secret` aus.
  returns-text: Du gibst die Wörter zurück, also sieht der Spieler sie nie. Diese Funktion ist fürs Anzeigen da. Nimm deshalb `print`.
  quoted-none: '`"None"` in Anführungszeichen ist Text und nicht dasselbe wie `None`. Prüfe `status is None`.'
original: 86892eab82d73c81
