title: Hoe ver kom je?
task: |
  Schrijf `reachable(book, start)`. De functie geeft alle elementen terug die een speler kan krijgen als die begint met de namen in de lijst `start`. Die namen horen er zelf ook bij. Geef elke naam één keer; de volgorde maakt niet uit.

  In `book` staat elk recept in beide volgordes, en `for pair in book:` loopt de sleutels af. Een element kan met zichzelf worden gemengd. Laat `book` en `start` zoals ze waren.
explanation: Herhalen tot er niets meer verandert is een handige truc. Met hetzelfde idee vind je elke stad waar je naartoe kunt rijden, of elke kamer die je in een doolhof kunt bereiken.
hints:
  - Speel zoals een geduldig mens dat zou doen. Probeer elk recept waarvoor je de ingrediënten hebt, en bewaar wat je maakt.
  - Een nieuwe ontdekking kan een recept mogelijk maken waar je al voorbij bent. Wanneer kun je veilig stoppen?
  - Kopieer `start`. Ga het hele boek door, en voeg elk nieuw product toe waarvan je de ingrediënten hebt. Herhaal dat tot er een hele ronde lang niets bij komt.
mistakes:
  one-trip: Je gaat het boek maar één keer door. Een late ontdekking kan een eerder recept mogelijk maken, dus herhaal het tot er niets nieuws meer opduikt.
  one-ingredient: Voor een recept heb je beide ingrediënten nodig. Test ze elk met een eigen `in`, en verbind de tests met `and`.
  changes-start: "`found = start` maakt een alias, dus je voegt dingen toe aan de lijst van de aanroeper. Begin met een kopie."
original: 9540a57865f79e08
