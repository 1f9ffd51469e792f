title: Hoeveel ruimte?
task: |
  Schrijf `room(field, row, column, limit)`. De functie geeft terug hoeveel vrije vakjes je vanuit dat vakje kunt bereiken, het vakje zelf meegeteld. Als het vakje niet vrij is, is het antwoord 0.

  Het echte veld is groot. Stop dus zodra je `limit` vakjes hebt geteld, en geef dan `limit` terug.

  Het spel heeft zijn veld nog nodig, dus laat er geen stippen op achter. Houd een lijst bij van de vakjes die je hebt gezien. Je kunt `ahead`, `is_free` en `free_directions` aanroepen.
hints:
  - Geef meteen 0 terug als het eerste vakje niet vrij is. Volg daarna het programma op deze pagina.
  - Begin met `seen = [(row, column)]`. Schrijf geen stip, maar voeg het vakje toe aan `seen`. Push een buurvakje alleen als daarvoor `not in seen` geldt.
  - Maak een lus met `while len(to_visit) > 0 and count < limit:`. Tel bij elke pop één op bij `count`, en geef die aan het einde terug.
mistakes:
  leaves-dots: Je stippen blijven op het veld staan, waar ze beide spelers in de weg zitten. Onthoud de vakjes in een lijst, of zet de stippen in een kopie van elke rij.
  no-limit: Je hebt verder geteld dan `limit`. Stop de lus als de teller daar is, anders wordt het spel tergend traag.
  blocked-start: Als het eerste vakje bezet is of buiten het veld ligt, is er helemaal geen ruimte. Controleer dat voordat je begint.
  counts-twice: Sommige vakjes worden dubbel geteld. Voeg elk vakje toe aan `seen` als je het pusht, en zet het eerste vakje er aan het begin al in.
  start-unseen: Het eerste vakje wordt dubbel geteld, omdat een buurvakje het opnieuw vindt. Zet het aan het begin al in `seen`.
original: f7fb8de53fd543c6
