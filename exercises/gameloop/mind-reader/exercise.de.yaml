title: Der Gedankenleser
task: |
  Tauscht die Rollen. Du denkst dir eine Zahl von 1 bis 100, und dein Programm errät sie.

  Es rät immer `(low + high) // 2` und gibt eine Zeile wie `I guess 50` aus. Dann liest es mit `input` deine Antwort: `lower`, `higher` oder `win`.

  Nach `win` gibt es aus, wie viele Versuche es gebraucht hat, etwa `Guesses: 3`, und endet. Bleibt nach deinen Hinweisen keine Zahl mehr übrig, gibt es `You cheated!` („Du hast geschummelt!“) aus und endet.

  Gib sonst nichts aus. Jede Frage gehört in die Klammern von `input`.
explanation: "Sieben Versuche reichen immer. Probier es mit Freunden aus: Können sie schummeln, ohne erwischt zu werden?"
hints:
  - Geh vom Programm auf der Seite „Halbiere den Bereich“ aus. Lies eine Antwort ein, statt auf die Geheimzahl zu schauen. Zähle dabei die Versuche mit.
  - Wenn `low` gleich `high` ist, bleibt noch eine Zahl zum Probieren. Wie sehen die beiden aus, wenn keine mehr bleibt?
  - Nimm `while True`. Rate, erhöhe den Zähler um eins, gib die Zahl aus und lies die Antwort. Bei `win` gibst du den Zähler aus, dann kommt `break`. Sonst schiebst du eine Grenze an der geratenen Zahl vorbei. Gilt jetzt `low > high`, gibst du `You cheated!` aus, dann kommt `break`.
mistakes:
  trusting: Dein Programm rät weiter, obwohl keine Zahl mehr übrig ist. Prüfe nach jedem Hinweis, ob `low > high` gilt.
  accuses-early: Du beschuldigst einen ehrlichen Spieler. Wenn `low` gleich `high` ist, bleibt noch eine Zahl zum Probieren.
  one-short: Du zählst einen Versuch zu wenig. Der Treffer zählt auch mit.
  keeps-the-guess: Dein Bereich enthält noch die falsch geratene Zahl. Geh um eins an ihr vorbei, auf `guess - 1` oder `guess + 1`.
original: 2b13310399389126
