title: Twee nette namen
task: |
  Schrijf `parse_mix(text)`. De functie geeft een tuple van de twee namen terug, in kleine letters en zonder spaties eromheen. `" Water + FIRE"` geeft dus `("water", "fire")`.

  Geef `None` terug, tenzij er precies één `+` staat, met aan elke kant een naam. Een spatie binnen een naam, zoals in `hot spring`, blijft staan.
explanation: Schoon de invoer één keer op, meteen bij binnenkomst. Dan hoeft de rest van het spel nooit meer aan spaties of hoofdletters te denken.
hints:
  - Zet de tekst om in kleine letters, en splits bij `+`. Uit hoeveel stukken bestaat een goed mengsel?
  - Geef `None` terug als `len(parts)` niet 2 is. Strip daarna elk stuk apart.
  - Na het strippen is een ontbrekende naam `""`. Geef `None` terug als een van de twee leeg is, en anders `(first, second)`.
mistakes:
  strips-whole-text: De spaties naast de `+` staan er nog. `strip` ruimt alleen de twee uiteinden van een string op, dus strip elk stuk na het splitsen.
  keeps-capitals: De hoofdletters staan er nog. Gebruik `lower()`, en bewaar de nieuwe string die je terugkrijgt. De oude verandert niet.
  empty-name: Ook een `+` met niets ernaast levert twee stukken op. Controleer na het strippen dat geen van beide `""` is.
  extra-pieces: Drie namen zijn geen mengsel. Controleer of er precies twee stukken zijn.
  removes-all-spaces: Je hebt ook de spaties binnen een naam weggehaald. `strip` haalt ze alleen van de uiteinden af.
  returns-list: "De namen kloppen, maar ze staan in een lijst. Geef een tuple terug: `(first, second)`."
original: 54d0977c98187a83
