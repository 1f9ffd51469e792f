title: Schreibe die Regeln
task: |
  Schreibe `update(status, secret, guess)`. Die Funktion gibt den nächsten Zustand zurück: ein Tupel aus dem neuen Status und derselben Geheimzahl.

  | Aufruf | Rückgabewert |
  |---|---|
  | `update(None, 5, 7)` | `("lower", 5)` |
  | `update(None, 5, 3)` | `("higher", 5)` |
  | `update(None, 5, 5)` | `("win", 5)` |
  | `update(None, 5, None)` | `("end", 5)` |

  Der Versuch kann jede ganze Zahl sein oder `None`. Der alte Status spielt keine Rolle.
explanation: In deiner Funktion steht kein `input` und kein `print`. Deshalb ließ sie sich im Nu so oft ausprobieren, ohne dass jemand tippen musste.
hints:
  - Es gibt vier mögliche Ergebnisse, also brauchst du vier Zweige. Jeder legt den neuen Status fest.
  - Prüfe zuerst `guess is None`. Python kann nicht sagen, ob `None` kleiner als eine Zahl ist.
  - Beginne mit `if guess is None:` und setze `status = "end"`. Nimm `elif secret < guess:` für `"lower"` und ergänze die anderen beiden. Zum Schluss kommt `return status, secret`.
mistakes:
  backwards: Deine Hinweise sind vertauscht. `"lower"` heißt, dass die Geheimzahl kleiner als die geratene Zahl ist.
  status-only: Du gibst nur den Status zurück. Gib den ganzen Zustand zurück, etwa mit `return status, secret`.
  none-too-late: Du vergleichst den Versuch mit der Geheimzahl, obwohl er noch `None` sein kann. Prüfe als Allererstes `guess is None`.
  zero-quits: Wer 0 rät, beendet dein Spiel. `not guess` ist nicht nur bei `None` wahr, sondern auch bei 0. Prüfe also `guess is None`.
original: 00db7fcc768e2377
