title: Een slimmere speler
task: |
  Schrijf `clever(field, row, column, direction)`. Je speler staat in dat vakje, en ging tot nu toe in richting `direction`. Geef de richting terug waarin het volgende vakje de meeste ruimte heeft. Meet die met `room`, en gebruik als grens `ENOUGH`, dat is 50. Als geen enkele richting vrij is, mag je elke richting teruggeven.

  Bij evenveel ruimte kies je zelf, en juist daar worden wedstrijden gewonnen. Je kunt rechtdoor gaan, dicht langs de muren blijven of op je tegenstander jagen. Op het veld is de kop van elke speler een `"O"`.
explanation: Deze speler kiest nooit een klein doodlopend stuk, maar kan nog wel worden ingesloten. Wil je een grotere uitdaging? Kijk dan ook naar de ruimte van je tegenstander, en kies bij een gelijke stand de richting waardoor die kleiner wordt.
hints:
  - Probeer alle vier de richtingen. Zoek telkens het volgende vakje met `ahead`, en meet vanaf daar.
  - "Houd twee variabelen bij: één voor de beste richting tot nu toe, en één voor hoeveel ruimte die had."
  - Begin met `most = 0`. Als `room(field, r, c, ENOUGH)` meer is dan `most`, werk je beide variabelen bij. Geef na de lus de beste richting terug.
mistakes:
  own-cell: Je hebt gemeten vanaf het vakje van de speler zelf. Dat is nooit vrij, dus elke richting scoort 0. Meet vanaf het volgende vakje.
  forgets-most: De laatste vrije richting wint altijd. Als je meer ruimte vindt, onthoud dan niet alleen de richting, maar ook hoeveel het is.
  returns-room: Je gaf de hoeveelheid ruimte terug. Het spel heeft de richting nodig die ernaartoe leidt.
  first-free: Je neemt de eerste vrije richting, ook als die doodloopt. Vergelijk de ruimte in alle vier.
  looks-late: Je gaat rechtdoor zolang het kan, ook als dat doodloopt. Meet de ruimte bij elke zet.
phrases:
  The room that way is {yours}, but in direction {expected} it is {most}.: In die richting is de ruimte {yours}, maar in richting {expected} is die {most}.
  A direction is 0, 1, 2 or 3.: Een richting is 0, 1, 2 of 3.
original: 197e0f00d9c8c1cb
