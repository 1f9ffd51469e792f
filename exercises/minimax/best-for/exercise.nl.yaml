title: Het beste voor elke speler
task: |
  Schrijf `best_for(mark, values)`. `mark` is `"X"` of `"O"`, en `values` is een lijst met één of meer getallen. Geef de waarde terug die deze speler zou kiezen. Laat de lijst zoals hij is.

  Dit is het eerste stukje van je computerspeler.
hints:
  - Welke speler houdt van hoge waarden, en welke van lage?
  - Test `mark` met een `if`. Je hebt geen lus nodig.
  - Als `mark` gelijk is aan `"X"`, geef je `max(values)` terug. Anders geef je de kleinste terug.
mistakes:
  always-max: Je kiest voor beide spelers de hoogste waarde. Maar 1 betekent dat X wint, dus O wil de laagste.
  swapped: Je spelers proberen te verliezen! X wil de hoogste waarde, en O de laagste.
  starts-at-zero: Je beste waarde begint bij 0, ook als er geen 0 te kiezen is. Soms verliest elke zet. Begin bij het eerste element, of gebruik `max` en `min`.
original: 88b2c4291bf82051
