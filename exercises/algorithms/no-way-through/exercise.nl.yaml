title: Geen doorkomen aan
task: Stel dat je de kaart verandert, zodat een muur de heldin helemaal afsluit. Lees `find_path`, en `choose` van de ork. Wat gaat de ork doen?
options:
  - id: Walk up to the wall, as near to her as it can.
    text: Naar de muur lopen, zo dicht mogelijk bij haar.
    reason: Dat zou een mooie uitbreiding zijn. Maar `find_path` geeft een heel pad terug, of helemaal geen.
  - id: Stand still.
    text: Stil blijven staan.
    reason: De wachtrij raakt leeg, dus het pad is `[]`. Zonder volgende stap geeft `choose` de tegel terug waar de ork op staat.
  - id: Search for ever, so that the game freezes.
    text: Eindeloos zoeken, zodat het spel vastloopt.
    reason: Elke tegel komt maar één keer in de wachtrij, dus die moet een keer leeg raken.
  - id: Stop the game with an `IndexError`.
    text: Het spel stoppen met een `IndexError`.
    reason: "`self.path[1]` zou misgaan bij een leeg pad, maar `choose` test eerst de lengte."
original: e4fb0cb2bcc41a49
