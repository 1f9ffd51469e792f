title: Schrijf het op
task: |
  Schrijf `add_discovery(elements, discoveries, name)`. De functie voegt de index van het element toe aan het einde van `discoveries`, tenzij die er al in staat. Wat al in de lijst staat, blijft precies zoals het is.

  Verander de lijst die je meekrijgt; je hoeft niets terug te geven. `name` is altijd een echt element.
explanation: De parameter `discoveries` is een [alias](term:alias) van de lijst van de aanroeper. De aanroeper ziet de verandering dus ook.
hints:
  - Wat komt er in `discoveries`, de naam of het nummer?
  - Zoek het nummer op met `index`. Vraag daarna of het al in de lijst staat.
  - Schrijf `number = elements.index(name)`. Geldt daarvoor `not in discoveries`, roep dan `discoveries.append(number)` aan.
mistakes:
  duplicates: Een element dat de speler al heeft, wordt nog eens toegevoegd. Kijk of het nummer in `discoveries` staat voordat je het toevoegt.
  stores-name: Je hebt de naam toegevoegd. In `discoveries` staan indexen, dus voeg `elements.index(name)` toe.
  new-list: De lijst van de aanroeper is niet veranderd. Zorg dat `append` wordt uitgevoerd bij een nieuw element. `discoveries + [number]` werkt niet, want dat maakt een nieuwe lijst.
  through-a-set: Je functie bouwt de hele lijst opnieuw op. Zo kan de oude inhoud verloren gaan of door elkaar raken. Laat die met rust, en voeg het nummer met `append` toe als het nieuw is.
original: 202836d996a7c22c
