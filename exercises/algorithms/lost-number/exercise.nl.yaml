title: Het getal dat zoekraakt
task: |
  `search(numbers, target)` moet de index van `target` in een gesorteerde lijst teruggeven, of `None` als het er niet in staat. Geen enkel getal staat twee keer in de lijst.

  De functie vindt sommige getallen, maar mist andere. Herstel haar. Ze moet het bereik blijven halveren, en niet elk element bekijken.
explanation: Ook een bereik van één element moet je nog doorzoeken. Als je een zoekfunctie test, probeer dan altijd het eerste element, het laatste en een lijst van één element.
hints:
  - Loop de zoektocht naar 9 stap voor stap door. Wat zijn `low` en `high` als de lus stopt?
  - Als `low` gelijk is aan `high`, hoeveel elementen moet je dan nog bekijken?
  - De lus moet doorgaan zolang `low <= high`.
mistakes:
  past-the-end: "`high` begint nu voorbij de laatste index. Is het doel groter dan elk element, dan kijk je dus buiten de lijst."
  every-item: Zo vind je het wel, maar door de elementen een voor een te bekijken. Blijf halveren, en herstel de test van de lus.
  unchecked: Na de lus geef je `low` terug zonder daar te kijken. Misschien staat het doel helemaal niet in de lijst.
phrases:
  a changed list: een veranderde lijst
  an answer that took too many looks: een antwoord waarvoor te vaak is gekeken
original: 22b1786ca369554a
