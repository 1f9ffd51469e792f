title: De heldin en de ork
summary: Bouw een wereld van tegels, vul die met objecten en leer een ork om zelf de weg te vinden.
glossary:
  tile map: Een rooster van getallen, waarin elk getal voor één kleine vierkante afbeelding staat.
  CSV: Comma-separated values, door komma's gescheiden waarden. Een tekstbestand met op elke regel één rij, en komma's tussen de vakjes.
  class: Een recept voor één soort object. Er staat in wat elk object onthoudt en wat het kan.
  object: Eén ding dat van een klasse is gemaakt, met eigen attributen, zoals `hero.x`, en met de methoden van zijn klasse.
  inheritance: Een nieuwe klasse bouwen op basis van een ouderklasse. De nieuwe klasse krijgt alle methoden van de ouder, en kan er een paar toevoegen of vervangen.
  sprite: Een kleine afbeelding met een eigen plaats in een spel, zoals de heldin.
  frame: Eén compleet beeld van een spel. Een schets maakt er een telkens als `draw` wordt uitgevoerd.
  bounding box: De onzichtbare rechthoek om een sprite, die we gebruiken in plaats van de echte vorm.
  collision: Twee dingen in een spel die op dezelfde plaats willen zijn, zodat hun bounding boxes overlappen.
  NPC: "Een non-player character: een personage zonder speler. Het programma bepaalt wat het doet, niet een mens."
phrases:
  tile map: tegelkaart
  CSV: CSV
  class: klasse
  object: object
  inheritance: overerving
  sprite: sprite
  frame: frame
  bounding box: bounding box
  collision: botsing
  NPC: NPC
original: 5bb437b399ebc780
