title: "Uitdaging: wijs de ork de weg"
task: |
  Schrijf `find_path(terrain, start, goal)`. De functie geeft een kortste pad terug als een lijst tegels, die begint met `start` en eindigt met `goal`. Zijn er meerdere even kort, dan maakt het niet uit welk. Is er geen weg, dan geeft ze `[]` terug.

  Beide tegels zijn open terrein, en het kan dezelfde tegel zijn. Je kunt `open_neighbours(terrain, tile)` aanroepen zonder die opnieuw te schrijven. Laat de kaart zoals hij is.

  Is je antwoord goed, druk dan op **Speel met mijn functie**.
explanation: "Een wachtrij, een dictionary en een rooster: drie dingen uit eerdere hoofdstukken, en nu kan de ork je overal vinden."
hints:
  - Zoek in de breedte vanaf het doel, en noteer in `came_from` van waaruit elke tegel is gevonden.
  - Als de wachtrij leeg is, hoe zie je dan of de zoektocht ooit bij de start is gekomen?
  - Als `start` niet in `came_from` staat, geef je `[]` terug. Begin anders met `[start]`, en voeg steeds `came_from` van de laatste tegel toe, tot dat het doel is.
mistakes:
  no-way: Als de weg geblokkeerd is, komt één uiteinde nooit in `came_from`. Test daarop, en geef dan `[]` terug.
  backwards: Je pad loopt van het doel naar de start. Draai het om, of zoek vanaf de andere kant.
  stack: Je pad komt wel aan, maar niet via de kortste weg. Pak de tegels vooraan uit de wachtrij, met `popleft`.
  no-start: In je pad ontbreekt de tegel waar de ork op staat. Begin het met `start`.
phrases:
  A path should be a list of tiles.: Een pad moet een lijst tegels zijn.
  There is a way through here.: Hier is wel een weg.
  It should run from {start} to {goal}.: Het moet van {start} naar {goal} lopen.
  There is a path of {len(expected)} tiles.: Er is een pad van {len(expected)} tegels.
  There is no way through here.: Hier is geen weg.
  Each tile should be `(row, column)`.: Elke tegel moet `(row, column)` zijn.
  There is no step from {here} to {there}.: Je kunt niet van {here} naar {there} stappen.
original: bd3df297f3e1f740
