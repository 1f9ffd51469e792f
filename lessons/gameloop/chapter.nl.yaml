title: De spellus
summary: Bouw een raadspel uit vijf kleine functies, en laat daarna een bot spelen.
glossary:
  game loop: De kringloop in het hart van een spel. Lees de invoer, werk de speltoestand bij, laat die zien en begin weer van voren af aan.
  game state: Alles wat een spel moet onthouden om verder te kunnen waar het gebleven is.
  state machine: Iets wat altijd in precies één van een paar toestanden is, met regels om van de ene naar de andere te gaan.
  tuple: Een paar waarden die op volgorde bij elkaar staan, zoals ("win", 5). Een tuple die eenmaal gemaakt is, kun je niet meer veranderen.
  exception: Het signaal van Python dat een regel zijn werk niet kon doen. Het programma stopt dan, tenzij iets de exceptie opvangt.
  return value: Wat een functie teruggeeft aan de regel waarin de functie is aangeroepen.
  argument: Een waarde die je aan een functie meegeeft, tussen de haakjes van een aanroep.
  None: De waarde van Python voor “hier is niets”. Het is niet 0, en ook niet de tekst "None".
  binary search: Iets vinden in een geordende reeks door steeds weer het midden te proberen en de helft weg te strepen.
phrases:
  game loop: spellus
  game state: speltoestand
  state machine: toestandsmachine
  tuple: tuple
  exception: exceptie
  return value: returnwaarde
  argument: argument
  None: None
  binary search: binair zoeken
  The frog: De kikker
  What was typed: Wat er is getypt
original: 9309e1fe494ba98c
