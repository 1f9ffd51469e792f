title: In beide volgordes
task: |
  Er is nog een manier om te zorgen dat de volgorde niet uitmaakt: sla elk recept **één keer** op, en probeer bij het opzoeken beide volgordes.

  Vul de gaten in. `find_product` geeft de naam van het product terug, of `None` als geen van beide volgordes een sleutel van `book` is.
explanation: Dit boek is half zo groot, maar soms moet je twee keer opzoeken. Ruimte inruilen tegen tijd is een keuze die programmeurs vaak maken.
hints:
  - Elke `if` kijkt of een sleutel er is, en de regel eronder leest diezelfde sleutel.
  - Een sleutel is een hele tuple van twee namen, tussen ronde haakjes.
  - De eerste test is `(first, second) in book`. Voor de tweede keer opzoeken heb je `(second, first)` nodig. Is er geen recept, geef dan `None` terug.
mistakes:
  half-a-key: "`in` kijkt alleen naar hele sleutels, en één losse naam is dat niet. Vraag naar de hele tuple."
  wrong-key: Je vond de omgedraaide sleutel, maar las daarna een andere, die er niet is. Lees de sleutel die je hebt getest.
  list-key: Een lijst kan geen sleutel zijn. Gebruik ronde haakjes om een tuple te maken.
original: e1a84b5198fd9a3c
