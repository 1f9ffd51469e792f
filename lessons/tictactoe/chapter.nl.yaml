title: Boter-kaas-en-eieren
summary: Bewaar een bord in geneste lijsten, schrijf de zeven spelregels en speel het spel door te klikken.
glossary:
  list: Meerdere waarden op volgorde onder één naam, geschreven tussen vierkante haken. De elementen kun je veranderen.
  index: Het getal dat zegt waar een element in een lijst of tuple staat. Het eerste element heeft index 0.
  nested list: Een lijst waarvan de elementen zelf lijsten zijn, zoals een bord dat uit rijen bestaat.
  unpacking: Elk element van een tuple of lijst in één keer een eigen naam geven, zoals in `i, j = move`.
  reference: De pijl van een naam, of van een plek in een lijst, naar een waarde. `=` kopieert de pijl, niet de waarde.
  alias: Een tweede naam voor een en dezelfde waarde. Wat je via de ene naam verandert, zie je ook via de andere.
  shallow copy: Een nieuwe buitenste lijst met dezelfde elementen als de oude. De lijsten daarbinnen worden nog steeds gedeeld.
  deep copy: Een kopie waarbij ook de binnenste lijsten zijn gekopieerd. Als je die verandert, kan het origineel dus niet meeveranderen.
  comprehension: Een lus tussen vierkante haken die een lijst opbouwt, zoals in `[n * 2 for n in range(3)]`.
  sketch: Een programma dat op een canvas tekent. De functie `setup` wordt één keer uitgevoerd, en `draw` steeds opnieuw.
phrases:
  list: lijst
  index: index
  nested list: geneste lijst
  unpacking: uitpakken
  reference: verwijzing
  alias: alias
  shallow copy: ondiepe kopie
  deep copy: diepe kopie
  comprehension: comprehension
  sketch: schets
  O pulls left and X pulls right: O trekt naar links en X naar rechts
original: a18286ada09bc023
